/** From the page. It ends the work on the question before it, and with no `question` that is all it does. */
export interface Request<Question> {
  readonly id: number;
  readonly question?: Question;
}

/** From the worker, any number of times for one request. */
export interface Reply<Answer> {
  readonly id: number;
  readonly answer: Answer;
}
