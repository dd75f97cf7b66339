package org.tilebench.table.internal;

import static org.tilebench.api.search.BatchEstimator.BLANK_SHIFT;
import static org.tilebench.api.search.BatchEstimator.CELL_MASK;
import static org.tilebench.api.search.BatchEstimator.MAX_MOVES;
import static org.tilebench.api.search.BatchEstimator.SLOT_SHIFT;
import static org.tilebench.table.internal.PatternLookups.MAX_SUMS;
import static org.tilebench.table.internal.PatternTracker.ROW;

import java.util.Arrays;
import org.tilebench.api.Board;
import org.tilebench.api.Move;
import org.tilebench.api.Shape;

/**
 * Slots for unit costs and patterns of one size or of one tile, with all sums in one word. A slot
 * holds the state of each pattern from 1 on, and then the board at one byte a cell.
 *
 * <p>A move changes each sum by 1, and all sums have the parity of the blank's distance from home.
 * So a byte holds half a sum. A sum is <em>tight</em> if a rise would take it to the move's limit.
 * Invariant: a move is dropped as soon as a tight sum is known to rise. Most moves that fail do so
 * in the pattern of their first tight sum, so only the others look up the rest.
 */
final class PackedSumBatch implements PatternSlots {
  private static final long TOP_BITS = 0x8080808080808080L;

  /** Multiplying by this gathers the top bits in the highest byte. */
  private static final long GATHER = 0x0002040810204081L;

  /** For each set of sums, a 1 in their bytes. */
  private static final long[] ONES = new long[1 << MAX_SUMS];

  /** Among a move's rises always, and among its tight sums if even a fall is not enough. */
  private static final int DOOMED = 1 << MAX_SUMS;

  private static final int TOP_BIT = 0x80;

  /** No sum comes near this on the boards that {@link #fits} accepts. */
  private static final int MAX_LIMIT = 250;

  private static final int MAX_ROWS_AND_COLUMNS = 10;

  static {
    Arrays.setAll(ONES, set -> set == 0 ? 0 : (ONES[set >>> 1] << Byte.SIZE) | (set & 1));
  }

  private final SlideTables tables;
  private final PatternTracker[] trackers;
  private final PatternLookups lookups;
  private final int boardAt;
  private final int width;
  private final long ones;

  /** The cells at an odd distance from the blank's home. */
  private int oddCells;

  /** For two cells, where the rows of requests for the edge between them begin: one a tile. */
  private final int[] rowsOfEdge = new int[ROW * ROW];

  private final long[] rows;
  private final int[] rowLengths = new int[ROW];

  /** For a tile and a sum, the place of their pattern in the tile's rows. */
  private final int[] placesInRow = new int[ROW * MAX_SUMS];

  /** For a tile, the sums in which it is a pattern by itself, and so needs no table. */
  private final int[] sumsOfLoneTile = new int[ROW];

  private final int[] homeDistances = new int[ROW * ROW];
  private boolean hasLoneTiles;
  private boolean hasLongRows;
  private int[] slots;
  private long[] sumsOfSlot = new long[1];

  // For each move.
  private final int[] tights = new int[MAX_MOVES];
  private final int[] tiles = new int[MAX_MOVES];
  private final int[] firsts = new int[MAX_MOVES];
  private final int[] offsets = new int[MAX_MOVES];

  /** The moves that have not been dropped. */
  private final int[] alive = new int[MAX_MOVES];

  PackedSumBatch(Board target, PatternCatalogue catalogue, SlideTables tables) {
    Shape shape = target.shape();
    this.tables = tables;
    trackers = catalogue.trackers();
    lookups = new PatternLookups(tables);
    boardAt = 1 + trackers.length;
    width = boardAt + (shape.cells() + Integer.BYTES - 1) / Integer.BYTES;
    slots = new int[width];
    ones = ONES[(1 << catalogue.sums()) - 1];
    rows = new long[tables.edges * ROW * MAX_SUMS];
    for (int cell = 0; cell < shape.cells(); cell++) {
      oddCells |= (shape.distance(cell, target.blank()) & 1) << cell;
      for (int home = 0; home < shape.cells(); home++) {
        homeDistances[target.tileAt(home) * ROW + cell] = shape.distance(cell, home);
      }
    }
    for (int pattern = 0; pattern < trackers.length; pattern++) {
      for (int tile : trackers[pattern].tiles()) {
        enter(shape, tile, pattern, catalogue.sumsOf(pattern));
      }
    }
  }

  /** Returns whether the sums of a catalogue of unit-cost tables can be packed. */
  static boolean fits(Shape shape, PatternCatalogue catalogue) {
    return shape.rows() + shape.columns() <= MAX_ROWS_AND_COLUMNS
        && catalogue.sums() <= MAX_SUMS
        && catalogue.trackers().length < ROW;
  }

  private void enter(Shape shape, int tile, int pattern, int[] sums) {
    PatternTracker tracker = trackers[pattern];
    int set = Arrays.stream(sums).map(sum -> 1 << sum).sum();
    if (tracker.isLone()) {
      hasLoneTiles = true;
      sumsOfLoneTile[tile] |= set;
      return;
    }
    int place = rowLengths[tile]++;
    hasLongRows |= place >= MAX_SUMS / 2;
    for (int sum : sums) {
      placesInRow[tile * MAX_SUMS + sum] = place;
    }
    int table = tables.numberOf(tracker.table());
    for (int from = 0; from < shape.cells(); from++) {
      for (Move move : Move.values()) {
        int to = shape.neighbour(from, move);
        if (to >= 0) {
          int edge = tables.edge(tracker.tableCell(from), tracker.tableCell(to));
          rowsOfEdge[from * ROW + to] = tables.edge(from, to) * ROW * MAX_SUMS;
          rows[rowsOfEdge[from * ROW + to] + tile * MAX_SUMS + place] =
              PatternLookups.ofPattern(pattern + 1, edge, set, table);
        }
      }
    }
  }

  @Override
  public void saveRoot(int[] board, int blank, int[] rootSums, int base) {
    sumsOfSlot[0] = 0;
    for (int sum = 0; sum < rootSums.length; sum++) {
      sumsOfSlot[0] |= (long) (rootSums[sum] >> 1) << (Byte.SIZE * sum);
    }
    for (int pattern = 0; pattern < trackers.length; pattern++) {
      slots[pattern + 1] = trackers[pattern].isLone() ? 0 : tables.state(trackers[pattern], blank);
    }
    for (int cell = 0; cell < board.length; cell++) {
      put(0, 0, cell, board[cell]);
    }
  }

  @Override
  public int keepBelow(int limit, long[] moves, int count, int firstSlot) {
    long even = bias(limit, 0);
    long oddMore = bias(limit, 1) - even;
    for (int i = 0; i < count; i++) {
      tights[i] = tightSums(moves[i], even + (oddMore & -parity(moves[i])));
    }
    return keep(moves, count, firstSlot);
  }

  @Override
  public int keepWithin(long[] moves, int[] budgets, int[] estimates, int count, int firstSlot) {
    for (int i = 0; i < count; i++) {
      tights[i] = tightSums(moves[i], bias(budgets[i], parity(moves[i])));
    }
    int kept = keep(moves, count, firstSlot);
    for (int k = 0; k < kept; k++) {
      budgets[k] = budgets[alive[k]] - 1;
      int half = 0;
      for (long halves = sumsOfSlot[firstSlot + k]; halves != 0; halves >>>= Byte.SIZE) {
        half = Math.max(half, (int) halves & 0xff);
      }
      estimates[k] = 2 * half + parity(moves[k]);
    }
    return kept;
  }

  /** Returns what sets the top bit of each sum that is at the limit even after a fall. */
  private long bias(int limit, int odd) {
    return (TOP_BIT - odd - ((Math.max(0, Math.min(limit, MAX_LIMIT)) + 1 - odd) >> 1)) * ones;
  }

  private int tightSums(long move, long bias) {
    long fallen = sumsOfSlot[slot(move)] + bias;
    int doomed = (int) (-((fallen & TOP_BITS) >>> 1) >> 63) & DOOMED;
    return (int) ((((fallen + ones) & TOP_BITS) * GATHER) >>> (Long.SIZE - MAX_SUMS)) | doomed;
  }

  /** Returns that of the sums after a move. A shift takes only the low bits of its count. */
  private int parity(long move) {
    return oddCells >>> (int) move & 1;
  }

  private int keep(long[] moves, int count, int firstSlot) {
    readTiles(moves, count);
    requestFirsts(moves, count);
    Arrays.fill(lookups.rises, 0, count, DOOMED);
    if (hasLoneTiles) {
      noteLoneRises(moves, count);
    }
    lookups.serve(slots, 0, count);
    int end = requestTheRest(moves, count, listAlive(count));
    lookups.serve(slots, count, end);
    int kept = listAlive(count);
    store(moves, count, kept, firstSlot);
    lookups.store(slots, offsets, end);
    return kept;
  }

  private void readTiles(long[] moves, int count) {
    for (int i = 0; i < count; i++) {
      int from = from(moves[i]);
      int tile = slots[slot(moves[i]) * width + boardAt + (from >>> 2)] >>> (from << 3) & (ROW - 1);
      tiles[i] = tile;
      firsts[i] = rowsOfEdge[(from * ROW) | to(moves[i])] | (tile * MAX_SUMS);
    }
  }

  private void requestFirsts(long[] moves, int count) {
    for (int i = 0; i < count; i++) {
      int sum = Integer.numberOfTrailingZeros(tights[i]) & (MAX_SUMS - 1);
      int first = firsts[i] | placesInRow[(tiles[i] * MAX_SUMS) | sum];
      firsts[i] = first;
      lookups.requests[i] = rows[first] + PatternLookups.ofMove(i, slot(moves[i]) * width);
    }
  }

  private void noteLoneRises(long[] moves, int count) {
    for (int i = 0; i < count; i++) {
      int row = tiles[i] * ROW;
      int nearer = homeDistances[row | from(moves[i])] - homeDistances[row | to(moves[i])];
      lookups.rises[i] |= sumsOfLoneTile[tiles[i]] & (nearer >> 1);
    }
  }

  private int listAlive(int count) {
    int living = 0;
    for (int i = 0; i < count; i++) {
      alive[living] = i;
      living += ((tights[i] & lookups.rises[i]) - 1) >>> 31;
    }
    return living;
  }

  /** Writes each living move's whole row, and puts its last request in the place of its first. */
  private int requestTheRest(long[] moves, int count, int living) {
    long[] requests = lookups.requests;
    int end = count;
    for (int k = 0; k < living; k++) {
      int i = alive[k];
      int row = firsts[i] & -MAX_SUMS;
      long ofMove = PatternLookups.ofMove(i, slot(moves[i]) * width);
      for (int place = 0; place < MAX_SUMS / 2 - 1; place++) {
        requests[end + place] = rows[row + place] + ofMove;
      }
      for (int place = MAX_SUMS / 2 - 1; hasLongRows && place < MAX_SUMS - 1; place++) {
        requests[end + place] = rows[row + place] + ofMove;
      }
      int last = Math.max(0, rowLengths[tiles[i]] - 1);
      requests[end + (firsts[i] & (MAX_SUMS - 1))] = rows[row | last] + ofMove;
      end += last;
    }
    return end;
  }

  /** The new states of moves that were not kept go to a spare slot, which saves a branch. */
  private void store(long[] moves, int count, int kept, int firstSlot) {
    if (firstSlot + kept >= sumsOfSlot.length) {
      sumsOfSlot = Arrays.copyOf(sumsOfSlot, 2 * (firstSlot + kept + 1));
      slots = Arrays.copyOf(slots, sumsOfSlot.length * width);
    }
    for (int i = 0; i < count; i++) {
      offsets[i] = (firstSlot + kept - slot(moves[i])) * width;
    }
    for (int k = 0; k < kept; k++) {
      int i = alive[k];
      long move = moves[i];
      int child = (firstSlot + k) * width;
      offsets[i] = child - slot(move) * width;
      System.arraycopy(slots, slot(move) * width, slots, child, width);
      put(slot(move) * width, child, to(move), tiles[i]);
      sumsOfSlot[firstSlot + k] =
          sumsOfSlot[slot(move)] + ONES[lookups.rises[i] & (DOOMED - 1)] - (ones & -parity(move));
      moves[k] = move;
    }
  }

  /** The blank's cell keeps a stale tile, which no move reads. */
  private void put(int parent, int child, int cell, int tile) {
    int at = boardAt + (cell >>> 2);
    slots[child + at] = (slots[parent + at] & ~(0xff << (cell << 3))) | (tile << (cell << 3));
  }

  private static int slot(long move) {
    return (int) (move >>> SLOT_SHIFT);
  }

  /** Returns the cell that the tile leaves. */
  private static int from(long move) {
    return (int) move & CELL_MASK;
  }

  private static int to(long move) {
    return (int) (move >>> BLANK_SHIFT) & CELL_MASK;
  }
}
