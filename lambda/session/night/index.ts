// A game night, as an Echo hosts it. The room keeps the players and the score: see rooms/night.ts.
export { hearCompany, nightQuestion, suggest, withKids } from './choosing';
export { announce, askToEnd, attend, namesAt, runAction, tellLength } from './evening';
export { add, answerCommand, giveTurn, remove, rename, samePeople, skip, standings, start } from './players';
export { hearAtNight } from './talk';
