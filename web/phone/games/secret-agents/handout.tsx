import type { JSX } from 'preact';
import type { RoomView } from '../../../../lambda/phone/views';
import { HIGHEST_NUMBER } from '../../../../lambda/games/secret-agents/rules/settings';
import type { Points, View } from '../../../../lambda/games/secret-agents/rules/types';
import { Steps, type Step } from '../../shell/parts';
import { useSite } from '../../shell/use-site';

function openSteps(points: Points): Step[] {
  return [
    ['Pick a number', `from 1 to ${HIGHEST_NUMBER}, wear it, and join. You get your team's four code words.`],
    ['Slip your words into conversation,', 'so that friends notice and enemies do not.'],
    [
      'Heard one of your words?',
      `Report that agent's number alone: +${points.friendPoints} for you both, or −${points.wrongClaimCost} if you are wrong.`,
    ],
    [
      'Heard a suspicious word?',
      `Report the number and the word: +${points.catchPoints} for you and −${points.caughtCost} for them, or −${points.wrongAccusationCost} if you are wrong.`,
    ],
    [
      'Going home?',
      'Leave the party. If you come back, so do your team and score. Only those still playing at the end can win.',
    ],
  ];
}

const UNDERCOVER_STEPS: Step[] = [
  ['Join with your name,', 'as the others know it.'],
  ['Read your orders in private.', 'They tell you all that you need to know.'],
  ['Trust nobody.', 'Never tell anyone your number.'],
];

export function Handout({ view: { settings, room } }: { view: RoomView<View> }): JSX.Element {
  const { smsNumber, siteUrl = location.origin } = useSite();
  const host = new URL(siteUrl).host;
  const open = settings.mode === 'open';
  return (
    <>
      {smsNumber && (
        <p class="spy-by-text">
          Or play by text: send{' '}
          <strong>
            join {room} {open ? '16' : 'Sam'}
          </strong>
          , with your own {open ? 'agent number' : 'name'}, to <strong>{smsNumber}</strong>.{' '}
          {open && (
            <>
              Report a friend with <strong>32</strong>, and an enemy with <strong>32</strong> and their
              word.{' '}
            </>
          )}
          <small>
            You will get texts from Color Code about this party. Message frequency varies with the game.
            Message and data rates may apply. Text HELP for help, or STOP to leave. Terms:{' '}
            <a href="/terms">{host}/terms</a>. Privacy: <a href="/privacy">{host}/privacy</a>.
          </small>
        </p>
      )}
      <Steps steps={open ? openSteps(settings) : UNDERCOVER_STEPS} />
    </>
  );
}
