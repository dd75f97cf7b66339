package org.tilebench.bench.support;

import java.io.PrintStream;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.LongSupplier;
import org.tilebench.api.Monitor;

/**
 * Shows notes and progress on stderr: one rewriting line on a terminal, and sparse plain lines
 * elsewhere. Work that ends quickly shows nothing. Thread-safe.
 */
public final class ConsoleMonitor implements Monitor {
  private static final long SECOND = 1_000_000_000L;
  private static final long TERMINAL_QUIET = SECOND / 2;
  private static final long PLAIN_QUIET = 5 * SECOND;
  private static final long TERMINAL_INTERVAL = SECOND / 10;
  private static final long PLAIN_INTERVAL = 10 * SECOND;
  private static final int BAR_WIDTH = 24;
  private static final int MAX_WIDTH = 79;
  private static final int MAX_REMEMBERED_NOTES = 1000;

  private final PrintStream err;
  private final boolean terminal;
  private final LongSupplier clock;
  private final Set<String> notes = new HashSet<>();
  private String task = "";
  private long taskStart;
  private long nextShow = Long.MIN_VALUE;
  private volatile int shownWidth;

  /** Writes to stderr, which the launcher says is a terminal or not. */
  public ConsoleMonitor() {
    this(System.err, isTerminal(), new SystemClock());
  }

  ConsoleMonitor(PrintStream err, boolean terminal, LongSupplier clock) {
    this.err = err;
    this.terminal = terminal;
    this.clock = clock;
  }

  /** Returns a monitor for a solver that the user did not name, and whose advice is of no use. */
  public static Monitor barsOnly(Monitor monitor) {
    return new Monitor() {
      @Override
      public void progress(String task, double fraction) {
        monitor.progress(task, fraction);
      }
    };
  }

  /** Returns whether stderr is a terminal. */
  public static boolean isTerminal() {
    return "1".equals(System.getenv("TILEBENCH_TTY"));
  }

  @Override
  public synchronized void searching(
      int lowerBound, long generated, double seconds, double done, double secondsLeft) {
    if (isDue((long) (seconds * SECOND))) {
      String bound = lowerBound > 0 ? "at least " + lowerBound + " moves, " : "";
      String work =
          Double.isNaN(done) || Double.isNaN(secondsLeft)
              ? amount((double) generated) + " nodes, " + amount(generated / seconds) + " nodes/s, "
              : (int) (100 * done) + "% of the iteration, " + roughly(secondsLeft) + " left, ";
      show("searching: " + bound + work + time(seconds));
    }
  }

  /** Draws a bar for any long task, such as a table or a check. */
  @Override
  public synchronized void progress(String name, double fraction) {
    long now = clock.getAsLong();
    if (!name.equals(task)) {
      task = name;
      taskStart = now;
    }
    if (fraction >= 1) {
      task = "";
      clear();
    } else if (isDue(now - taskStart)) {
      int filled = (int) (Math.max(0, fraction) * BAR_WIDTH);
      String bar = " [" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] ";
      show(
          Printable.line(name)
              + bar
              + (int) (fraction * 100)
              + "%, "
              + time((now - taskStart) / 1e9));
    }
  }

  /** Prints a note, unless the same one was printed before. */
  @Override
  public synchronized void note(String message) {
    if (!notes.contains(message)) {
      if (notes.size() < MAX_REMEMBERED_NOTES) {
        notes.add(message);
      }
      clear();
      err.println("tilebench: " + Printable.lines(message));
    }
  }

  /** Wipes the rewriting line. Call it before printing anything else; it is cheap. */
  public void clear() {
    if (shownWidth > 0) {
      synchronized (this) {
        err.print("\r" + " ".repeat(shownWidth) + "\r");
        err.flush();
        shownWidth = 0;
      }
    }
  }

  private boolean isDue(long nanosAtWork) {
    long now = clock.getAsLong();
    if (nanosAtWork < (terminal ? TERMINAL_QUIET : PLAIN_QUIET) || now < nextShow) {
      return false;
    }
    nextShow = now + (terminal ? TERMINAL_INTERVAL : PLAIN_INTERVAL);
    return true;
  }

  private void show(String line) {
    if (!terminal) {
      err.println(line);
      return;
    }
    // A line that wraps could not be rewritten.
    String fitted = line.substring(Math.max(0, line.length() - MAX_WIDTH));
    err.print("\r" + fitted + " ".repeat(Math.max(0, shownWidth - fitted.length())));
    err.flush();
    shownWidth = fitted.length();
  }

  private static String amount(double count) {
    int thousands = Math.min(4, (int) Math.log10(Math.max(1, count)) / 3);
    double scaled = count / Math.pow(1000, thousands);
    return thousands == 0
        ? Long.toString(Math.round(count))
        : String.format(Locale.ROOT, "%.1f %c", scaled, " kMGT".charAt(thousands));
  }

  private static String time(double seconds) {
    long whole = (long) seconds;
    if (whole >= 3600) {
      return whole / 3600 + " h " + whole / 60 % 60 + " min";
    }
    return whole < 60 ? whole + " s" : whole / 60 + " min " + whole % 60 + " s";
  }

  private static String roughly(double seconds) {
    double hours = seconds / 3600;
    if (hours >= 48) {
      return hours >= 24 * 730 ? "years" : "about " + Math.round(hours / 24) + " days";
    }
    return "about "
        + (hours >= 2
            ? Math.round(hours) + " h"
            : seconds >= 120 ? Math.round(seconds / 60) + " min" : Math.round(seconds) + " s");
  }

  /** Not a method reference, whose linking would slow every short run. */
  private static final class SystemClock implements LongSupplier {
    @Override
    public long getAsLong() {
      return System.nanoTime();
    }
  }
}
