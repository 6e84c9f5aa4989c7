const QUESTION = /^(?:q|faq|(?:\w+[ _])?questions?(?:[ _]text)?|query|prompt|fragen?|preguntas?|perguntas?|質問|问题)$/i;
const ANSWER =
  /^(?:a|(?:\w+[ _])?answers?(?:[ _]text)?|response|reply|antwort(?:en)?|respuestas?|respostas?|réponses?|回答|答案)$/i;

/** Where a table's header has one column of questions and one of answers. */
export function questionColumns(header: string[]): { question: number; answer: number } | undefined {
  const [questions, answers] = [QUESTION, ANSWER].map((name) =>
    header.flatMap((cell, at) => (name.test(cell.trim()) ? [at] : [])),
  );
  return questions.length === 1 && answers.length === 1 ? { question: questions[0], answer: answers[0] } : undefined;
}
