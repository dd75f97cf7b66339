package org.tilebench.bench.solve;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Objects;
import org.tilebench.api.Costs;
import org.tilebench.api.Status;
import org.tilebench.api.internal.result.Attempt;
import org.tilebench.api.search.EightPuzzleTable;
import org.tilebench.bench.boards.format.Judge;
import org.tilebench.bench.boards.instance.Instance;
import org.tilebench.bench.boards.instance.Letters;

/** A judge's exact output. A case without an answer has its status in the answer's place. */
public final class JudgeFormat extends AnswerFormat {
  private static final byte[] CASE = "Case ".getBytes(StandardCharsets.UTF_8);
  private static final byte[] COLON = ": ".getBytes(StandardCharsets.UTF_8);

  private final Judge judge;
  private final Letters letters;
  private final byte[] alphabet;

  public JudgeFormat(Judge judge, Letters letters) {
    this.judge = judge;
    this.letters = letters;
    alphabet = letters.translate("dlru").getBytes(StandardCharsets.UTF_8);
  }

  @Override
  void append(long position, Instance instance, Attempt attempt, Costs costs, Utf8Buffer out) {
    Status status = attempt.status();
    if (begin(position, status, attempt.length(), out)) {
      String path = letters.translate(Objects.requireNonNullElse(attempt.moves(), ""));
      out.append(judge == Judge.UVA10181 ? path.toUpperCase(Locale.ROOT) : path);
    }
    out.endLine();
  }

  /** Appends paths from an {@link EightPuzzleTable}. */
  void appendAll(long firstPosition, long[] paths, int count, Utf8Buffer out) {
    for (int i = 0; i < count; i++) {
      append(firstPosition + i, paths[i], out);
    }
  }

  private void append(long position, long path, Utf8Buffer out) {
    int length = (Long.SIZE - 1 - Long.numberOfLeadingZeros(path)) >> 1;
    if (begin(
        position,
        path == EightPuzzleTable.UNSOLVABLE ? Status.UNSOLVABLE : Status.SOLVED,
        length,
        out)) {
      out.moves(path, length, alphabet);
    }
    out.endLine();
  }

  /** Appends all that comes before the path, and returns whether that is to follow. */
  private boolean begin(long position, Status status, int length, Utf8Buffer out) {
    if (judge == Judge.HDU3567) {
      out.append(CASE).number(position).append(COLON);
    } else if (judge == Judge.UVA652 && position > 1) {
      out.endLine();
    }
    if (status != Status.SOLVED) {
      out.append(status == Status.UNSOLVABLE ? judge.unsolvable() : status.label());
    } else if (judge == Judge.HDU3567 || judge.isLengthOnly()) {
      out.number(length);
    }
    if (judge == Judge.HDU3567) {
      out.endLine();
    }
    return status == Status.SOLVED && !judge.isLengthOnly();
  }

  @Override
  int maxMoves() {
    return judge.maxMoves().orElse(Integer.MAX_VALUE);
  }
}
