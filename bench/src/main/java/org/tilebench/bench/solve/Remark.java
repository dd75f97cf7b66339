package org.tilebench.bench.solve;

/** Something to say on stderr about one board. */
record Remark(Kind kind, String id, String message) {
  /** Each kind has the words that sum up many such boards. */
  enum Kind {
    WRONG("got a wrong answer or crashed the solver"),
    UNANSWERED("got no answer"),
    OTHER_GOAL("are solvable only for another goal"),
    OTHER_LENGTH("have another length than their source states"),
    TOO_LONG("need more moves than the judge accepts");

    final String summary;

    Kind(String summary) {
      this.summary = summary;
    }
  }
}
