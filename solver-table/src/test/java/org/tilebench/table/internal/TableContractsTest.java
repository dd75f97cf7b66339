package org.tilebench.table.internal;

import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.tilebench.api.Solver;
import org.tilebench.api.contract.SolverContract;

class TableContractsTest {
  @Nested
  class Table extends SolverContract {
    @Override
    protected Solver newSolver() {
      return configured("table");
    }
  }

  @Nested
  @Tag("slow")
  class Auto extends SolverContract {
    @Override
    protected Solver newSolver() {
      return configured("auto");
    }
  }

  @Nested
  @Tag("slow")
  class AutoWithAnyPath extends SolverContract {
    @Override
    protected Solver newSolver() {
      return configured("auto:ties=any,threads=2");
    }
  }
}
