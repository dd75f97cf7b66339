package org.tilebench.bench.verify.check;

import java.util.HashMap;
import java.util.Map;
import org.tilebench.api.Puzzle;
import org.tilebench.api.Status;
import org.tilebench.api.internal.result.Attempt;
import org.tilebench.api.internal.result.Metric;
import org.tilebench.api.internal.verify.Referee;
import org.tilebench.bench.runner.contestant.MeasuringSession;

/**
 * Decides when a contestant's hangs and crashes have cost enough. Cases fall into groups that are
 * given up apart, so a hang on unsolvable boards, or on one size, spoils nothing else. Thread-safe.
 */
public final class GiveUpPolicy {
  private static final int TIMEOUTS = 3;
  private static final int LOST_PROCESSES = 12;

  private enum Mode {
    /** No search should reach a limit, so a few that do are enough. Groups are kinds of case. */
    CHECKING,
    /** A limit is a result, unless a trivial board reached it too. Groups are shapes. */
    TIMING,

    NEVER
  }

  private final Mode mode;

  private final Map<Object, Group> groups = new HashMap<>();
  private volatile boolean everAnswered;
  private volatile boolean everFailed;
  private volatile String reason = "";

  private GiveUpPolicy(Mode mode) {
    this.mode = mode;
  }

  static GiveUpPolicy forChecking(boolean keepGoing) {
    return new GiveUpPolicy(keepGoing ? Mode.NEVER : Mode.CHECKING);
  }

  /** Gives up a shape only when a trivial board and the first few real ones all hang or die. */
  public static GiveUpPolicy forTiming() {
    return new GiveUpPolicy(Mode.TIMING);
  }

  /** Books an attempt on a board two moves from its goal. */
  public synchronized void noteTrivial(Puzzle puzzle, Attempt attempt) {
    boolean failed = isCostly(attempt) && !isBriefTimeout(attempt);
    everFailed |= failed;
    group(puzzle).suspect |= failed;
  }

  /** Returns whether a limit ended the attempt sooner than a cold JVM may solve anything. */
  private static boolean isBriefTimeout(Attempt attempt) {

    return attempt.status() == Status.TIMEOUT
        && !attempt.fatal()
        && attempt.get(Metric.SEARCH_SECONDS) * 1e9 < MeasuringSession.COLD_NANOS;
  }

  /** Returns whether a trivial board of this shape failed, and no real one has worked since. */
  public synchronized boolean isSuspect(Puzzle puzzle) {
    return group(puzzle).suspect;
  }

  /** Books an attempt, where they come in order. */
  public void note(Puzzle puzzle, Attempt attempt) {
    note(0, puzzle, attempt);
  }

  void note(int index, Puzzle puzzle, Attempt attempt) {
    if (!everAnswered && attempt.isAnswered()) {
      everAnswered = true;
    }
    if (isCostly(attempt)) {
      charge(index, puzzle, attempt);
    } else if (everFailed) {
      forgive(index, puzzle, attempt);
    }
  }

  public boolean skips(Puzzle puzzle) {
    return skips(Integer.MAX_VALUE, puzzle);
  }

  /** Cases before the first costly one are still tried, since one of them may fail too. */
  boolean skips(int index, Puzzle puzzle) {
    if (reason.isEmpty()) {
      return false;
    }
    synchronized (this) {
      return group(puzzle).closed && index > group(puzzle).firstFailure;
    }
  }

  /** Says why cases were skipped. */
  public String reason() {
    return reason;
  }

  /** Returns what stands for the attempt at a skipped case. */
  public synchronized Attempt notRun(Puzzle puzzle) {
    return Attempt.failed(group(puzzle).lastStatus, "not run: " + reason);
  }

  private static boolean isCostly(Attempt attempt) {
    return attempt.fatal() || attempt.status() == Status.TIMEOUT;
  }

  private synchronized void forgive(int index, Puzzle puzzle, Attempt attempt) {
    group(puzzle).suspect = false;
    // Large boards may simply be hard, so there a deeper one that is answered clears the count.
    if (attempt.isAnswered() && Referee.isLarge(puzzle) && index >= group(puzzle).firstFailure) {
      group(puzzle).limits = 0;
    }
  }

  private synchronized void charge(int index, Puzzle puzzle, Attempt attempt) {
    everFailed = true;
    Group group = group(puzzle);
    boolean limit = attempt.status() == Status.TIMEOUT || attempt.status() == Status.MEMOUT;
    group.firstFailure = Math.min(group.firstFailure, index);
    group.lastStatus = attempt.status();
    group.limits += limit ? 1 : 0;
    group.losses += limit ? 0 : 1;
    if (mode == Mode.TIMING && group.suspect && group.limits + group.losses >= TIMEOUTS) {
      close(
          group,
          "it failed on a board two moves from the goal and on the next " + TIMEOUTS + " boards");
    } else if (mode == Mode.CHECKING) {
      if (group.limits >= (CaseKind.of(puzzle) == CaseKind.ORDINARY ? TIMEOUTS : 1)
          || group.losses >= LOST_PROCESSES) {
        close(group, "it " + (limit ? "passed a limit" : "kept failing") + " on cases like them");
      }
      if (!everAnswered && groups.values().stream().mapToInt(one -> one.limits).sum() >= TIMEOUTS) {
        for (CaseKind kind : CaseKind.values()) {
          Group each = groups.computeIfAbsent(kind, any -> new Group());
          each.firstFailure = -1;
          close(each, "it answered nothing within the limits");
        }
      }
    }
  }

  private void close(Group group, String why) {
    group.closed = true;
    reason = why;
  }

  private Group group(Puzzle puzzle) {
    Object key = mode == Mode.CHECKING ? CaseKind.of(puzzle) : puzzle.shape();
    return groups.computeIfAbsent(key, any -> new Group());
  }

  private static final class Group {
    private int limits;
    private int losses;
    private int firstFailure = Integer.MAX_VALUE;
    private Status lastStatus = Status.ERROR;
    private boolean suspect;
    private boolean closed;
  }
}
