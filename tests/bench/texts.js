// Input texts for benchmarks and long-text tests.

import { readFileSync, readdirSync } from "node:fs";
import { REPOSITORY_ROOT } from "../support/server.js";

/** Yields the sample essays' paragraphs endlessly, with pseudorandom words substituted to prevent cache hits. */
function* generateParagraphs() {
  const directory = `${REPOSITORY_ROOT}/app/web/samples`;
  const paragraphs = readdirSync(directory)
    .filter((name) => name !== "diary.txt")
    .flatMap((name) => readFileSync(`${directory}/${name}`, "utf8").trim().split("\n\n"));
  const words = paragraphs.join(" ").match(/\b[a-z]{5,}\b/g);
  let seed = 1;
  const getRandomInteger = (upperBound) => (seed = (seed * 48271) % 2147483647) % upperBound;
  for (;;) {
    for (const paragraph of paragraphs) {
      yield paragraph.replace(
        /\b[a-z]+\./g,
        () => `${words[getRandomInteger(words.length)]} ${words[getRandomInteger(words.length)]}.`,
      );
    }
  }
}

/** Returns `count` evenly spaced sentences of `text`, since consecutive ones would represent only a few writers. */
export function sampleSentences(text, count) {
  const sentences = text.split(/(?<=[.?!])\s+/).map((sentence) => sentence.replaceAll(/\s+/g, " "));
  return Array.from(
    { length: count },
    (_, index) => sentences[Math.floor((index * sentences.length) / count)],
  );
}

/** Returns a function that yields the next `wordCount` words of the JSON Lines file `essaysPath`, or of generated text. */
export function createTextGenerator(essaysPath) {
  const essays =
    essaysPath &&
    readFileSync(essaysPath, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).text);
  const source = essays ? essays.values() : generateParagraphs();
  return (wordCount) => {
    let text = "";
    while ((text.match(/\S+/g)?.length ?? 0) < wordCount) {
      const { value, done } = source.next();
      if (done) throw new Error(`${essaysPath} has fewer than the ${wordCount} further words requested`);
      text += `${value.trim()}\n\n`;
    }
    return text
      .match(/\S+\s*/g)
      .slice(0, wordCount)
      .join("")
      .trim();
  };
}
