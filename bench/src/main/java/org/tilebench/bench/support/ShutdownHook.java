package org.tilebench.bench.support;

/** Work that is done if the JVM is ended, as by Ctrl-C, before this is closed. */
public final class ShutdownHook implements AutoCloseable {
  private final Thread thread;

  public ShutdownHook(Runnable work) {
    thread = new Thread(work);
    Runtime.getRuntime().addShutdownHook(thread);
  }

  @Override
  public void close() {
    try {
      Runtime.getRuntime().removeShutdownHook(thread);
    } catch (IllegalStateException shuttingDown) {
      // The work is under way.
    }
  }
}
