package org.tilebench.table.internal;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import org.tilebench.api.Move;
import org.tilebench.api.Shape;
import org.tilebench.api.search.Parallel;

/**
 * Unit-cost tables of one {@link PatternSpace}, laid out so that a slide takes no geometry, only
 * three reads of flat arrays: its step, its rotation, and its bit. They are on the heap, which has
 * huge pages where a mapped file seldom does. Immutable.
 *
 * <p>From the high bits down, a <em>state</em> holds the distance modulo 4, the rank and the block.
 * A <em>step</em> holds the number of a slide's rotation, and the block that it leads to.
 *
 * <p>A search stays near few ranks and edges, and wanders among blocks. So blocks come in the order
 * of their sets, and lie side by side for each rank and edge. With 4 MB of cache, that misses a
 * third as often as the order on disk.
 */
final class SlideTables {
  static final int DISTANCE_SHIFT = 30;
  static final int PLACEMENT_MASK = (1 << DISTANCE_SHIFT) - 1;

  static final int ROTATION_SHIFT = 24;

  /** Enough for six tiles on 5x5. A larger copy would cost more than a short search. */
  private static final int MAX_PLACEMENTS = 1 << 28;

  /** They take at most one part in so many of the free heap. */
  private static final int HEAP_PARTS = 3;

  final int blockBits;
  final int edges;
  final int blocks;
  final int orders;
  final int intsPerRank;

  /** For an edge of the board, along which only one tile can slide, and a block. */
  final int[] steps;

  /** For a rotation's number and a rank. Most slides share the first, which changes nothing. */
  final char[] rotations;

  /** The {@linkplain UnitPatternTable lowest bits} for a table, a rank and a block. */
  final int[] bits;

  private final PatternSpace space;
  private final List<PatternTable> tables;
  private final int[][] edgeBetween;

  /** The space's number of each block here, and the other way round. */
  private final int[] blockInSpace;

  private final int[] blockHere;

  private SlideTables(Shape shape, PatternSpace space, List<PatternTable> tables) {
    this.space = space;
    this.tables = tables;
    blockBits = Integer.SIZE - Integer.numberOfLeadingZeros(space.blocks() | Integer.SIZE - 1);
    blocks = space.blocks();
    orders = space.orders();
    int groups = LayeredSearch.words(blocks);
    intsPerRank = 2 * groups;
    blockInSpace = space.blocksBySet();
    blockHere = new int[blocks];
    for (int block = 0; block < blocks; block++) {
      blockHere[blockInSpace[block]] = block;
    }
    edgeBetween = new int[shape.cells()][shape.cells()];
    edges = numberEdges(shape);
    rotations = new char[space.tiles() * space.tiles() * orders];
    for (int from = 0; from < space.tiles(); from++) {
      for (int to = 0; to < space.tiles(); to++) {
        System.arraycopy(
            space.rotation(from, to), 0, rotations, rotation(from, to) * orders, orders);
      }
    }
    steps = new int[space.blocks() * edges];
    bits = new int[tables.size() * orders * intsPerRank];
    int threads = blocks < 1 << 16 ? 1 : LayeredSearch.threads();
    Parallel.run(
        threads, thread -> fill(groups * thread / threads, groups * (thread + 1) / threads));
  }

  /** Returns nothing unless the tables are of one space, and small enough to copy. */
  static Optional<SlideTables> of(Shape shape, List<PatternTable> tables) {
    if (tables.stream().map(PatternTable::space).distinct().count() != 1) {
      return Optional.empty();
    }
    PatternSpace space = tables.get(0).space();
    Runtime heap = Runtime.getRuntime();
    long free = heap.maxMemory() - heap.totalMemory() + heap.freeMemory();
    long placements = (long) space.blocks() * space.orders();
    long stepBytes = 2L * shape.cells() * Integer.BYTES * space.blocks();
    return placements <= MAX_PLACEMENTS
            && placements / Byte.SIZE * tables.size() + stepBytes <= free / HEAP_PARTS
        ? Optional.of(new SlideTables(shape, space, tables))
        : Optional.empty();
  }

  /** Returns the number of the edge between two neighbouring cells. */
  int edge(int from, int to) {
    return edgeBetween[from][to];
  }

  int numberOf(PatternTable table) {
    return tables.indexOf(table);
  }

  /** Returns the state that a tracker is in, with the blank in this cell. */
  int state(PatternTracker tracker, int blank) {
    long state = tracker.state();
    return (PatternTracker.distance(state) << DISTANCE_SHIFT)
        | (PatternTracker.rank(state) << blockBits)
        | blockHere[space.block(PatternTracker.occupied(state), tracker.tableCell(blank))];
  }

  private int rotation(int from, int to) {
    return from == to ? 0 : from * space.tiles() + to;
  }

  private int numberEdges(Shape shape) {
    int count = 0;
    for (int cell = 0; cell < shape.cells(); cell++) {
      for (Move move : Move.values()) {
        int other = shape.neighbour(cell, move);
        if (other > cell) {
          edgeBetween[cell][other] = count;
          edgeBetween[other][cell] = count++;
        }
      }
    }
    return count;
  }

  /** A group is 64 blocks. */
  private void fill(int firstGroup, int endGroup) {
    long[] square = new long[Long.SIZE];
    for (int table = 0; table < tables.size(); table++) {
      for (int group = firstGroup; group < endGroup; group++) {
        for (int word = 0; word < LayeredSearch.words(orders); word++) {
          copyBits(table, group, word, square);
        }
      }
    }
    for (int block = firstGroup * Long.SIZE;
        block < Math.min(blocks, endGroup * Long.SIZE);
        block++) {
      fillSteps(block);
    }
  }

  private void copyBits(int table, int group, int word, long[] square) {
    ByteBuffer source = tables.get(table).moveBytes();
    int words = LayeredSearch.words(orders);
    for (int i = 0; i < Math.min(Long.SIZE, blocks - group * Long.SIZE); i++) {
      square[i] = source.getLong((blockInSpace[group * Long.SIZE + i] * words + word) * Long.BYTES);
    }
    transpose(square);
    for (int i = 0; i < Math.min(Long.SIZE, orders - word * Long.SIZE); i++) {
      int at = (table * orders + word * Long.SIZE + i) * intsPerRank + 2 * group;
      bits[at] = (int) square[i];
      bits[at + 1] = (int) (square[i] >>> Integer.SIZE);
    }
  }

  /** Swaps the corners of ever smaller squares of bits (Warren, Hacker's Delight, section 7-3). */
  private static void transpose(long[] rows) {
    long mask = 0xffffffffL;
    for (int side = Integer.SIZE; side > 0; side >>>= 1, mask ^= mask << side) {
      for (int row = 0; row < Long.SIZE; row = (row + side + 1) & ~side) {
        long differing = ((rows[row] >>> side) ^ rows[row + side]) & mask;
        rows[row] ^= differing << side;
        rows[row + side] ^= differing;
      }
    }
  }

  private void fillSteps(int block) {
    int occupied = space.occupied(blockInSpace[block]);
    int position = 0;
    for (int tiles = occupied; tiles != 0; tiles &= tiles - 1, position++) {
      int from = Integer.numberOfTrailingZeros(tiles);
      int targets = space.sets().around(1 << from) & space.region(blockInSpace[block]);
      for (; targets != 0; targets &= targets - 1) {
        int to = Integer.numberOfTrailingZeros(targets);
        int after = occupied ^ (1 << from) ^ (1 << to);
        steps[edge(from, to) * blocks + block] =
            (rotation(position, CellSets.position(after, to)) << ROTATION_SHIFT)
                | blockHere[space.block(after, from)];
      }
    }
  }
}
