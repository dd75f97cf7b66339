package org.tilebench.bench.support;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Unbuffered stdout that, unlike {@code System.out}, does not swallow errors: a full disk throws a
 * {@link Failure}, and a reader that has left throws {@link Closed}.
 */
public final class StandardOutput extends OutputStream {
  private static final int FILE_TYPE = 0xf000;
  private static final int PIPE = 0x1000;
  private static final int SOCKET = 0xc000;

  private final OutputStream out;

  public StandardOutput() {
    this(new FileOutputStream(FileDescriptor.out));
  }

  public StandardOutput(OutputStream out) {
    this.out = out;
  }

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    try {
      out.write(bytes, offset, length);
    } catch (IOException e) {
      if (String.valueOf(e.getMessage()).contains("pipe")
          || (out instanceof FileOutputStream && isPipe())) {
        throw new Closed();
      }
      throw Failure.environment("cannot write the output: " + e.getMessage());
    }
  }

  /** The system's message may be in any language. */
  private static boolean isPipe() {
    try {
      int type = (Integer) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & FILE_TYPE;
      return type == PIPE || type == SOCKET;
    } catch (IOException | UnsupportedOperationException e) {
      return false;
    }
  }

  /** Nobody reads any more, as after {@code | head}. The command should end quietly. */
  public static final class Closed extends RuntimeException {
    private static final long serialVersionUID = 1;
  }
}
