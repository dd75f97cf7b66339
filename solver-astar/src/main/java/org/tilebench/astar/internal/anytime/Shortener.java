package org.tilebench.astar.internal.anytime;

import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.Board;
import org.tilebench.api.Move;
import org.tilebench.api.Puzzle;
import org.tilebench.api.SearchContext;
import org.tilebench.astar.internal.rows.RowByRow;

/**
 * One thread's attempts to shorten the best path: ever wider beams, then one as wide as the time
 * allows, then beams between two boards of the path.
 */
final class Shortener {
  private static final int FIRST_WIDTH = 32;
  private static final int GROWTH = 6;
  static final int MAX_WIDTH = 1 << 22;

  // Shares of what is left of the limits.
  private static final double NARROW_SHARE = 0.08;
  private static final double WIDEST_SHARE = 0.85;
  private static final double WINDOW_SHARE = 0.4;

  private final Puzzle puzzle;
  private final SearchContext context;
  private final BestPath best;
  private final Weights weights;
  private final Random random;
  private final int threads;
  private final long memory;
  private final boolean backward;

  private @Nullable RankedBeam beam;
  private int capacity;
  private long reserved;
  private int width = FIRST_WIDTH;

  /** A guess, until a beam has run. */
  private double nanosANode = 200;

  Shortener(
      Puzzle puzzle, SearchContext context, BestPath best, int index, int threads, long memory) {
    this.puzzle = puzzle;
    this.context = context;
    this.best = best;
    this.threads = threads;
    this.memory = memory;
    weights = Weights.of(puzzle.shape());
    random = new Random(index);
    backward = index % 2 == 1;
  }

  /** Runs the beams that take little of the time. */
  void runNarrowBeams() {
    do {
      runBeam(width);
      width = Math.min(MAX_WIDTH, width * GROWTH);
    } while (!best.isProved()
        && width < MAX_WIDTH
        && (double) width * best.path().length() < NARROW_SHARE * nodesLeft());
  }

  /** Runs one beam from end to end. */
  void runBeam(int fixed) {
    String path = best.path();
    shorten(path, 0, path.length(), backward, fixed, depth -> fixed);
  }

  /** Ends only with a proof, or by the exception that a limit throws. */
  void runToTheEnd() {
    String whole = best.path();
    spend(WIDEST_SHARE, whole, 0, whole.length(), backward);
    while (!best.isProved()) {
      String path = best.path();
      int length = Math.max(2, path.length() / 3 + random.nextInt(path.length() / 2 + 1));
      int from = random.nextInt(Math.max(1, path.length() - length + 1));
      from =
          random.nextBoolean()
              ? from
              : random.nextBoolean() ? 0 : Math.max(0, path.length() - length);
      spend(WINDOW_SHARE, path, from, Math.min(path.length(), from + length), random.nextBoolean());
    }
  }

  /** Sets each layer's width by the speed of those before, so that the beam ends in time. */
  private void spend(double share, String path, int from, int to, boolean reversed) {
    double nodes = nodesLeft();
    long nanosKept = (long) (context.nanosLeft() * (1 - share));
    long expansionsKept = (long) (context.expansionsLeft() * (1 - share));
    int widest = (int) Math.min(MAX_WIDTH, 1.5 * share * nodes / (to - from));
    shorten(
        path,
        from,
        to,
        reversed,
        Math.max(FIRST_WIDTH, widest),
        depth -> {
          double left =
              nodesIn(context.nanosLeft() - nanosKept, context.expansionsLeft() - expansionsKept);
          return (int) Math.max(FIRST_WIDTH, left / Math.max(1, to - from - depth));
        });
  }

  private void shorten(
      String path, int from, int to, boolean reversed, int widest, IntUnaryOperator widthAt) {
    Board near = puzzle.start().play(path.substring(0, from));
    Board far = near.play(path.substring(from, to));
    String part = "";
    if (!near.equals(far)) {
      Puzzle window = reversed ? new Puzzle(far, near) : new Puzzle(near, far);
      RankedBeam wide = beamFor(widest, to - from);
      Speedometer speed = new Speedometer(wide);
      part =
          wide.search(
              window,
              weights,
              to - from,
              depth -> {
                speed.update();
                return best.isProved() ? 0 : widthAt.applyAsInt(depth);
              });
      part += RowByRow.path(new Puzzle(window.start().play(part), window.goal()));
    }
    best.offer(path.substring(0, from) + (reversed ? reverse(part) : part) + path.substring(to));
  }

  private RankedBeam beamFor(int wanted, int depth) {
    long bytesAWidth = RankedBeam.bytesPerWidth(puzzle.shape(), depth);
    int mostBoards = Integer.MAX_VALUE / 2 / BoardRanking.places(puzzle.shape());
    int fitting = (int) Math.max(1, Math.min(Math.min(wanted, mostBoards), memory / bytesAWidth));
    if (beam == null || fitting > capacity || capacity * bytesAWidth > memory) {
      beam = null; // Lets the old one go first.
      capacity = fitting;
      context.reserve(capacity * bytesAWidth - reserved);
      reserved = capacity * bytesAWidth;
      beam = new RankedBeam(puzzle.shape(), capacity, random.nextLong(), context);
    }
    return beam;
  }

  private double nodesLeft() {
    return nodesIn(context.nanosLeft(), context.expansionsLeft());
  }

  private double nodesIn(long nanos, long sharedExpansions) {
    return Math.min(nanos / nanosANode, (double) sharedExpansions / threads);
  }

  private static String reverse(String path) {
    StringBuilder back = new StringBuilder();
    for (int i = path.length() - 1; i >= 0; i--) {
      back.append(Move.of(path.charAt(i)).opposite().letter());
    }
    return back.toString();
  }

  /** Keeps {@link #nanosANode} up to date. */
  private final class Speedometer {
    private static final int SAMPLE_NODES = 50_000;

    private final RankedBeam timed;
    private long nanosLeft = context.nanosLeft();
    private long expanded;

    Speedometer(RankedBeam timed) {
      this.timed = timed;
      expanded = timed.expanded();
    }

    void update() {
      if (timed.expanded() - expanded >= SAMPLE_NODES) {
        long now = context.nanosLeft();
        nanosANode = 0.7 * nanosANode + 0.3 * (nanosLeft - now) / (timed.expanded() - expanded);
        nanosLeft = now;
        expanded = timed.expanded();
      }
    }
  }
}
