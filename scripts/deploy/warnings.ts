import type { Settings } from '../../infra/settings';
import type { AwsAccount } from './aws-account';

// A warning stops nothing: the skill still plays on its owner's Echo.

/** Lambda gives each simultaneous request a process, and every phone of a party of 200 can ask at once. */
const PARTY_CONCURRENCY = 200;
const QUOTA =
  'aws service-quotas request-service-quota-increase --service-code lambda --quota-code L-B99A9384 --desired-value 1000';

export async function concurrencyWarnings(aws: AwsAccount): Promise<string[]> {
  try {
    const limit = await aws.lambdaConcurrency();
    if (limit >= PARTY_CONCURRENCY) return [];
    return [
      `This account lets Lambda answer ${limit} requests at once, and a party can need ${PARTY_CONCURRENCY}. ` +
        `Past that limit, phones get errors and Alexa says that the skill had a problem. Ask AWS for more:\n  ${QUOTA}`,
    ];
  } catch (error) {
    return [
      `Couldn't read the account's Lambda concurrency (${(error as Error).name}). ` +
        `A party can need ${PARTY_CONCURRENCY}, and a new account may have 10. The Lambda console's dashboard shows it.`,
    ];
  }
}

/** What Amazon's reviewers, or the US carriers', would turn down. */
export function reviewWarnings(
  siteUrl: string,
  { privacyPolicyUrl, domain, sms, contactEmail }: Settings,
): string[] {
  // The listing names the site's own documents only when it has a domain.
  const documents = [privacyPolicyUrl ?? `${siteUrl}/privacy`, ...(domain ? [`${siteUrl}/terms`] : [])];
  const trademarked = documents.flatMap((url) => {
    const mark = /amazon|aws|alexa/.exec(new URL(url).hostname)?.[0];
    return mark
      ? [
          `Certification would fail: the host of ${url} holds "${mark}". Set "domain" in cdk.json, or publish the policy elsewhere and set "privacyPolicyUrl", with no "amazon", "aws" or "alexa" in the host.`,
        ]
      : [];
  });
  const noContact =
    'US carriers want a support contact in the terms. Set "contactEmail" in cdk.json before you register the number.';
  return [...trademarked, ...(sms && !contactEmail ? [noContact] : [])];
}
