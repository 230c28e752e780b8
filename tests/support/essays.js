// Essays that are long enough for a level.

/** A formal letter with errors, an overused word and an informal word. */
export const LETTER = `Dear Sir or Madam,

I wanna tell you about my holiday in your hotel. Last week I go there with my freind. The room was bad and the food was bad too. My freind have a bad bed and she can not sleep. The weather was bad, so we stayed in the room all day. The people at the desk was not kind. It was a bad holiday for us. I want that you give me my money back. I am waiting for you answer.`;

export const ADVANCED_ESSAY = `Although remote work is often praised for its flexibility, its consequences for young employees deserve closer scrutiny. Newcomers acquire much of their expertise informally, by overhearing how experienced colleagues negotiate, apologise or recover from mistakes. Once those encounters disappear, organisations must replace them deliberately, which few have so far attempted. Nevertheless, it would be premature to abandon an arrangement that has widened access to employment for parents and for people in remote regions. A more sensible approach would be to combine both models.`;
