import org.tilebench.api.Board;
import org.tilebench.api.Estimator;
import org.tilebench.api.Heuristic;
import org.tilebench.api.SearchContext;

/** The tiles outside their own row, plus the tiles outside their own column. */
public class OutOfLine implements Heuristic {
  @Override
  public String name() {
    return "out-of-line";
  }

  /** A move changes the row or the column of one tile, never both. */
  @Override
  public boolean isConsistent() {
    return true;
  }

  @Override
  public Estimator aimAt(Board target, SearchContext context) {
    int columns = target.shape().columns();
    int[] homes = target.cells();
    return Estimator.recomputing(
        tiles -> {
          int sum = 0;
          for (int cell = 0; cell < tiles.length; cell++) {
            if (tiles[cell] != 0) {
              sum += cell / columns == homes[tiles[cell]] / columns ? 0 : 1;
              sum += cell % columns == homes[tiles[cell]] % columns ? 0 : 1;
            }
          }
          return sum;
        });
  }
}
