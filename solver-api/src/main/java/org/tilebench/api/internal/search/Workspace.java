package org.tilebench.api.internal.search;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.Answer;
import org.tilebench.api.Puzzle;
import org.tilebench.api.SearchContext;

/** All that one graph search works with: the puzzle as states, a table, chunks and counters. */
public final class Workspace {
  /** How many table slots are loaded at once: about as many misses as a core keeps in flight. */
  public static final int PREFETCH_RUN = 16;

  private static final int EXPANSIONS_PER_REPORT = 4096;

  /** Keeps a small search's memory for the next. A solver owns one. */
  public static final class Recycler {
    private @Nullable Workspace spare;

    /** Runs a search on a solvable puzzle, and reports its counters. */
    public Answer search(Puzzle puzzle, SearchContext context, Function<Workspace, String> search) {
      Workspace space = new Workspace(puzzle, context, spare);
      spare = null; // An aborted search leaves nothing behind, so a full heap is free again.
      String path = search.apply(space);
      space.report();
      if (!space.table.hasGrown()) {
        space.table.clear();
        space.chunks.reset();
        spare = space;
      }
      return Answer.path(path);
    }
  }

  private final SearchContext context;
  private final Grid grid;
  private final StateCodec codec;
  private final StateTable table;
  private final ChunkPool chunks;
  private final long start;
  private final long goal;
  private int expanded;
  private int generated;

  /** Never read: it keeps prefetching reads from being optimised away. */
  @SuppressWarnings("UnusedVariable")
  private int touched;

  private Workspace(Puzzle puzzle, SearchContext context, @Nullable Workspace spare) {
    this.context = context;
    boolean sameGrid = spare != null && spare.grid.isFor(puzzle.shape(), puzzle.order());
    grid = spare != null && sameGrid ? spare.grid : new Grid(puzzle.shape(), puzzle.order());
    table = spare != null ? spare.table : new StateTable();
    chunks = spare != null ? spare.chunks : new ChunkPool();
    codec = StateCodec.of(puzzle.shape(), context);
    start = codec.encode(puzzle.start());
    goal = codec.encode(puzzle.goal());
  }

  public SearchContext context() {
    return context;
  }

  public Grid grid() {
    return grid;
  }

  public StateCodec codec() {
    return codec;
  }

  public StateTable table() {
    return table;
  }

  public long start() {
    return start;
  }

  public long goal() {
    return goal;
  }

  /** Returns the state after a legal move. */
  public long play(long state, int move) {
    int blank = codec.blank(state);
    return codec.slide(state, grid.neighbour(blank, move), blank);
  }

  /**
   * Returns the path from a root to a state, by the last moves that the table holds.
   *
   * @param moveShift where in a table value the two bits of the move are
   */
  public String pathTo(long state, long root, int moveShift) {
    StringBuilder reversed = new StringBuilder();
    for (long at = state; at != root; ) {
      int move = (table.find(at) >>> moveShift) & 3;
      reversed.append(grid.letter(move));
      at = play(at, grid.opposite(move));
    }
    return reversed.reverse().toString();
  }

  public void count(int parents, int children) {
    generated += children;
    expanded += parents;
    if (expanded >= EXPANSIONS_PER_REPORT) {
      report();
    }
  }

  /** Starts loading the table slots of a run of states, if the table is too large to be cached. */
  public void prefetch(long[] states, int from, int to) {
    if (table.isLarge()) {
      int sum = 0;
      for (int i = from; i < to; i++) {
        sum += table.touch(states[i]);
      }
      touched = sum;
    }
  }

  Chunk takeChunk(@Nullable Chunk next) {
    return chunks.take(next, context);
  }

  void giveChunk(Chunk chunk) {
    chunks.give(chunk);
  }

  private void report() {
    context.count(expanded, generated);
    expanded = 0;
    generated = 0;
  }
}
