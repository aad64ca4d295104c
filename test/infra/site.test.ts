import { all, only, templateOf, variablesOf } from './templates';

const template = templateOf();
const api = only(template, 'AWS::ApiGatewayV2::Api', 'Site');
const web = only(template, 'AWS::Lambda::Function', 'Web');

describe('the site', () => {
  it('sends every request to the web function, which only this API may call', () => {
    expect(only(template, 'AWS::ApiGatewayV2::Route', 'Site').RouteKey).toBe('$default');
    expect(only(template, 'AWS::ApiGatewayV2::Integration', 'Site')).toMatchObject({
      IntegrationUri: { 'Fn::GetAtt': [web.id, 'Arn'] },
      PayloadFormatVersion: '2.0',
    });
    const permission = only(template, 'AWS::Lambda::Permission', 'Site');
    expect(permission).toMatchObject({
      Principal: 'apigateway.amazonaws.com',
      FunctionName: { 'Fn::GetAtt': [web.id, 'Arn'] },
    });
    expect(permission.SourceArn['Fn::Join'][1]).toContainEqual({ Ref: api.id });
    template.resourceCountIs('AWS::Lambda::Permission', 4);
    expect(web.Timeout).toBe(14);
  });

  it('is throttled, with room for five parties of 200, and raises an alarm near the limit', () => {
    const stage = only(template, 'AWS::ApiGatewayV2::Stage', 'Site');
    const { ThrottlingRateLimit: rate, ThrottlingBurstLimit: burst } = stage.DefaultRouteSettings;
    expect(stage).toMatchObject({ StageName: '$default', AutoDeploy: true });
    expect(rate).toBeGreaterThan((5 * 200) / 5);
    expect(burst).toBeGreaterThanOrEqual(500);

    const Dimensions = [{ Name: 'ApiId', Value: { Ref: api.id } }];
    const busy = only(template, 'AWS::CloudWatch::Alarm', 'AlarmsSiteBusy');
    expect(busy).toMatchObject({ MetricName: 'Count', Statistic: 'Sum', Dimensions });
    expect(busy.Threshold).toBe(0.8 * rate * busy.Period);
    expect(only(template, 'AWS::CloudWatch::Alarm', 'AlarmsSiteErrors')).toMatchObject({
      MetricName: '5xx',
      Dimensions,
    });
  });

  it.each(['Voice', 'Web'])('tells the %s function its address', (name) => {
    expect(variablesOf(template, name).SITE_URL).toEqual({ 'Fn::GetAtt': [api.id, 'ApiEndpoint'] });
  });

  it('closes the match queue to phones too', () => {
    expect(variablesOf(templateOf({ matchmaking: false }), 'Web').MATCHMAKING).toBe('off');
  });
});

describe('live rooms', () => {
  const sockets = only(template, 'AWS::ApiGatewayV2::Api', 'Live');
  const queue = only(template, 'AWS::SQS::Queue');

  it("leave the site's logical id alone, since a new one would change its address", () => {
    expect(api.id).toBe('SiteApi5EF728C2');
  });

  it('send messages, disconnections and reminders to the web function, which each route may call', () => {
    const arn = { 'Fn::GetAtt': [web.id, 'Arn'] };
    expect(sockets.ProtocolType).toBe('WEBSOCKET');
    const routes = all(template, 'AWS::ApiGatewayV2::Route', 'Live');
    expect(routes.map(({ RouteKey }) => RouteKey)).toEqual(['$default', '$disconnect']);
    const permissions = all(template, 'AWS::Lambda::Permission', 'Live');
    expect(permissions.map(({ FunctionName }) => FunctionName)).toEqual([arn, arn]);
    expect(JSON.stringify(permissions)).toMatch(/\$default.*\$disconnect/);
    expect(only(template, 'AWS::Lambda::EventSourceMapping')).toMatchObject({
      EventSourceArn: { 'Fn::GetAtt': [queue.id, 'Arn'] },
      FunctionName: { Ref: web.id },
    });
    expect(only(template, 'AWS::ApiGatewayV2::Stage', 'Live').DefaultRouteSettings.ThrottlingRateLimit).toBe(
      1000,
    );
  });

  it.each(['Voice', 'Web'])('tell the %s function where to push', (name) => {
    const { LIVE_URL, LIVE_CALLBACK_URL, REMINDER_QUEUE_URL } = variablesOf(template, name);
    expect(LIVE_URL['Fn::Join'][1].slice(0, 2)).toEqual(['wss://', { Ref: sockets.id }]);
    expect(LIVE_CALLBACK_URL['Fn::Join'][1].slice(0, 2)).toEqual(['https://', { Ref: sockets.id }]);
    expect(REMINDER_QUEUE_URL).toEqual({ Ref: queue.id });
  });
});

describe('a custom domain', () => {
  const name = 'play.example.com';

  it('in Route 53 gets its certificate and record, and becomes the address', () => {
    const hosted = templateOf({ domain: { name, hostedZoneId: 'Z123' } });
    expect(only(hosted, 'AWS::CertificateManager::Certificate').DomainValidationOptions).toEqual([
      { DomainName: name, HostedZoneId: 'Z123' },
    ]);
    expect(only(hosted, 'AWS::Route53::RecordSet')).toMatchObject({ Name: `${name}.`, HostedZoneId: 'Z123' });
    expect(only(hosted, 'AWS::ApiGatewayV2::ApiMapping').DependsOn).toContain(
      only(hosted, 'AWS::ApiGatewayV2::Stage', 'Site').id,
    );
    expect(['Voice', 'Web'].map((lambda) => variablesOf(hosted, lambda).SITE_URL)).toEqual([
      `https://${name}`,
      `https://${name}`,
    ]);
  });

  it('elsewhere gets the target for a CNAME', () => {
    const elsewhere = templateOf({ domain: { name } });
    expect(all(elsewhere, 'AWS::Route53::RecordSet')).toEqual([]);
    const domain = only(elsewhere, 'AWS::ApiGatewayV2::DomainName');
    elsewhere.hasOutput('DomainTarget', { Value: { 'Fn::GetAtt': [domain.id, 'RegionalDomainName'] } });
  });
});

describe('SMS', () => {
  it('is off unless a secret is named', () => {
    expect(JSON.stringify(template)).not.toMatch(/TWILIO|SMS_NUMBER|GetSecretValue/);
  });

  it('gives both functions the number and that one secret', () => {
    const on = templateOf({ sms: { secretName: 'color-code/twilio', number: '+12025550123' } });
    for (const name of ['Voice', 'Web']) {
      expect(variablesOf(on, name)).toMatchObject({
        TWILIO_SECRET_ID: 'color-code/twilio',
        SMS_NUMBER: '+12025550123',
      });
      const grant = only(on, 'AWS::IAM::Policy', name).PolicyDocument.Statement.at(-1);
      expect(grant.Action).toBe('secretsmanager:GetSecretValue');
      expect(grant.Resource['Fn::Join'][1].at(-1)).toBe(':secret:color-code/twilio-??????');
    }
  });
});
