package org.tilebench.bench.solve;

import java.util.Locale;
import org.tilebench.api.Answer;
import org.tilebench.api.Status;
import org.tilebench.bench.contestant.Attempt;
import org.tilebench.bench.instance.Instance;
import org.tilebench.bench.instance.Letters;
import org.tilebench.bench.judge.Judge;

/** A judge's exact output. A case without an answer has its status in the answer's place. */
record JudgeFormat(Judge judge, Letters letters) implements AnswerFormat {
  @Override
  public void append(long position, Instance instance, Attempt attempt, StringBuilder out) {
    Answer answer = attempt.answer();
    boolean solved = attempt.status() == Status.SOLVED;
    String path = solved && answer != null ? letters.translate(answer.moves()) : "";
    if (judge == Judge.HDU3567) {
      out.append("Case ").append(position).append(": ");
    } else if (judge == Judge.UVA652 && position > 1) {
      out.append('\n');
    }
    if (!solved) {
      boolean inWords = judge == Judge.UVA10181 && attempt.status() == Status.UNSOLVABLE;
      out.append(inWords ? Judge.UVA10181_UNSOLVABLE : attempt.status().label());
    } else if (judge == Judge.HDU3567 || judge == Judge.AIZU) {
      out.append(attempt.length());
    } else {
      out.append(judge == Judge.UVA10181 ? path.toUpperCase(Locale.ROOT) : path);
    }
    if (judge == Judge.HDU3567) {
      out.append('\n').append(path);
    }
    out.append('\n');
  }

  @Override
  public int maxMoves() {
    return judge.maxMoves().orElse(Integer.MAX_VALUE);
  }
}
