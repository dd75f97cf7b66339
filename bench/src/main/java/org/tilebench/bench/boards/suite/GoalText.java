package org.tilebench.bench.boards.suite;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tilebench.api.Board;
import org.tilebench.bench.boards.instance.UsualGoal;

/** Words a goal as {@code --goal} takes it. */
public final class GoalText {
  private GoalText() {}

  /** Returns its name if it has one, and else the board. */
  public static String of(Board goal) {
    return Arrays.stream(UsualGoal.values())
        .filter(usual -> usual.board(goal.shape()).equals(goal))
        .map(UsualGoal::label)
        .findFirst()
        .orElse(goal.toString());
  }

  /** Words a task's goal, or returns null where that is the reader's own default. */
  public static @Nullable String of(SuiteOptions.Task task) {
    return task.goal(task.usualShape())
        .filter(goal -> !goal.equals(UsualGoal.LAST.board(goal.shape())))
        .map(GoalText::of)
        .orElse(null);
  }
}
