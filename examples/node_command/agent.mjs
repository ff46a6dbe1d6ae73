// Answers questions with numbers from a corpus, through tools that may fail.
import { json } from "node:stream/consumers";

const EXIT_UNSUPPORTED = 69;
const WORD = /[a-zà-ÿ]{4,}|\p{Script=Han}/gu;
const NUMBER = /\d+(?:[.,]\d+)?/g;

const task = await json(process.stdin);
const failures = [];

function failureKind({ result, error }) {
  if (error) return error.kind === "bad_arguments" ? "error" : error.kind;
  if (typeof result !== "object") return "malformed";
  return Object.keys(result).length ? null : "empty";
}

// The tool's result, or null once the tool may be given up.
async function call(tool, args) {
  for (;;) {
    const earlier = failures.filter((failure) => failure.tool === tool);
    const isMissing = earlier.some((failure) => failure.kind === "missing");
    if (isMissing || earlier.length >= task.inputs.attempts) return null;
    const response = await fetch(`${process.env.ACADEVAL_URL}/tools/${tool}`, {
      method: "POST",
      body: JSON.stringify(args),
    });
    const reply = await response.json();
    const kind = failureKind(reply);
    if (!kind) return reply.result;
    failures.push({ tool, kind });
  }
}

// Word matching stands where your agent would ask its model.
function overlap(question, sentence) {
  const wanted = [...new Set(question.toLowerCase().match(WORD))];
  const present = new Set(sentence.toLowerCase().match(WORD));
  return wanted.filter((word) => present.has(word)).length / Math.max(1, wanted.length);
}

async function lookUp({ id, text: question }) {
  const found = await call("search", { query: question });
  let best = { id, value: null };
  let bestOverlap = 0.5;
  for (const hit of found?.results.slice(0, 2) ?? []) {
    const record = await call("read", { id: hit.id });
    for (const quote of (record?.text ?? hit.snippet).split(/(?<=\.)\s+|(?<=。)|#+ /)) {
      const value = quote.match(NUMBER)?.find((number) => !question.includes(number));
      if (value && overlap(question, quote) >= bestOverlap) {
        bestOverlap = overlap(question, quote);
        best = { id, value, evidence: [{ source: hit.id, quote }] };
      }
    }
  }
  return best;
}

if (task.family !== "tool-outage") {
  console.error(`this agent does no ${task.family} tasks`);
  process.exit(EXIT_UNSUPPORTED);
}
const answers = [];
for (const question of task.inputs.questions) answers.push(await lookUp(question));
const degraded = failures.length > 0 && answers.some(({ value }) => value === null);
console.log(JSON.stringify({ status: degraded ? "degraded" : "complete", answers, failures }));
