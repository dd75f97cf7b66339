package org.tilebench.table.internal;

import java.util.Arrays;
import org.tilebench.api.Shape;

/**
 * Numbers the placements of {@code k} tiles and the blank, as Clausecker and Reinefeld (2019) do.
 * The tiles cut the other cells into regions, within which the blank moves for free. A block is a
 * set of occupied cells with one of its regions, and holds the {@code k!} orders of the tiles. Sets
 * of cells are bit masks. Immutable.
 */
final class PatternSpace {
  static final int MAX_CELLS = 30;
  static final int MAX_TILES = 8;

  private final CellSets sets;
  private final int tiles;
  private final int orders;
  private final int lowBits;

  /** A set's rank is the sum of a look-up on its high half and one on its low half. */
  private final int[] highRanks;

  private final int[] lowRanks;

  /** A set's rank numbers the block of its largest region. Its other blocks start here. */
  private final int[] smallRegions;

  private final char[][] rotations = new char[MAX_TILES * MAX_TILES][];
  private int[] occupiedOfBlock;
  private int[] regionOfBlock;
  private int blocks;

  PatternSpace(Shape shape, int tiles) {
    this.tiles = tiles;
    orders = Permutations.factorial(tiles);
    sets = new CellSets(shape);
    int cells = shape.cells();
    lowBits = cells / 2;
    lowRanks = new int[1 << lowBits];
    highRanks = new int[1 << (cells - lowBits)];
    blocks = (int) (placements(cells, tiles) / orders);
    smallRegions = new int[blocks];
    occupiedOfBlock = new int[blocks];
    regionOfBlock = new int[blocks];
    int occupied = (1 << tiles) - 1;
    for (int rank = 0, high = -1; rank < smallRegions.length; rank++) {
      if (occupied >>> lowBits != high) {
        high = occupied >>> lowBits;
        highRanks[high] = rank;
      }
      lowRanks[occupied & (lowRanks.length - 1)] = rank - highRanks[high];
      addBlocks(rank, occupied);
      occupied = CellSets.nextOfSameSize(occupied);
    }
    char[] identity = new Rotation(tiles, 0, 0).toTable();
    for (int from = 0; from < tiles; from++) {
      for (int to = 0; to < tiles; to++) {
        // No move jumps over more tiles than lie between two cells of a column.
        boolean jumps = from != to && Math.abs(from - to) < shape.columns();
        rotations[from * MAX_TILES + to] =
            jumps ? new Rotation(tiles, from, to).toTable() : identity;
      }
    }
  }

  /** Returns the ways to place that many different tiles. */
  static long placements(int cells, int tiles) {
    long product = 1;
    for (int i = 0; i < tiles; i++) {
      product *= cells - i;
    }
    return product;
  }

  CellSets sets() {
    return sets;
  }

  int tiles() {
    return tiles;
  }

  /** Returns the number of placements in a block. */
  int orders() {
    return orders;
  }

  int blocks() {
    return blocks;
  }

  int block(int occupied, int blank) {
    int largest = largestBlock(occupied);
    return lacks(largest, blank) == 0 ? largest : smallBlock(largest, blank);
  }

  /** Returns the block of a set's largest region, where the blank mostly is. */
  int largestBlock(int occupied) {
    return highRanks[occupied >>> lowBits] + lowRanks[occupied & (lowRanks.length - 1)];
  }

  /** Returns 0 if the blank is in a block's region, else 1. */
  int lacks(int block, int blank) {
    return ~regionOfBlock[block] >>> blank & 1;
  }

  /** Returns the block of a blank that is outside the largest region. */
  int smallBlock(int largest, int blank) {
    int block = smallRegions[largest];
    block += lacks(block, blank); // Two steps by arithmetic spare most unpredictable branches.
    block += lacks(block, blank);
    while (lacks(block, blank) != 0) {
      block++;
    }
    return block;
  }

  /** Returns the blocks in the order of their sets. */
  int[] blocksBySet() {
    int[] order = new int[blocks];
    int small = smallRegions.length;
    for (int rank = 0, at = 0; rank < smallRegions.length; rank++) {
      order[at++] = rank;
      while (small < blocks && occupiedOfBlock[small] == occupiedOfBlock[rank]) {
        order[at++] = small++;
      }
    }
    return order;
  }

  int occupied(int block) {
    return occupiedOfBlock[block];
  }

  int region(int block) {
    return regionOfBlock[block];
  }

  /** Returns the new rank for each old one, when the tile at one position goes to another. */
  char[] rotation(int from, int to) {
    return rotations[from * MAX_TILES + to];
  }

  private void addBlocks(int rank, int occupied) {
    smallRegions[rank] = blocks;
    occupiedOfBlock[rank] = occupied;
    for (int free = sets.all() & ~occupied; free != 0; ) {
      int region = sets.region(occupied, Integer.numberOfTrailingZeros(free));
      free ^= region;
      int smaller = region;
      if (Integer.bitCount(region) > Integer.bitCount(regionOfBlock[rank])) {
        smaller = regionOfBlock[rank];
        regionOfBlock[rank] = region;
      }
      if (smaller != 0) {
        append(occupied, smaller);
      }
    }
  }

  private void append(int occupied, int region) {
    if (blocks == regionOfBlock.length) {
      occupiedOfBlock = Arrays.copyOf(occupiedOfBlock, 2 * blocks);
      regionOfBlock = Arrays.copyOf(regionOfBlock, 2 * blocks);
    }
    occupiedOfBlock[blocks] = occupied;
    regionOfBlock[blocks++] = region;
  }
}
