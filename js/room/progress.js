// How far a pupil has got in a round.

/** @param {Pupil} pupil */
export const hasGuessed = ({ guessed }) => Boolean(guessed);

/** @type {(each: number) => (pupil: Pupil) => boolean} */
export const hasPlayed = (each) => (pupil) => pupil.games >= each;
