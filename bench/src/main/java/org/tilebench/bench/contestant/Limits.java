package org.tilebench.bench.contestant;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;

/** What a contestant may spend on each puzzle. Empty means no limit. */
public record Limits(Optional<Duration> time, OptionalLong memoryBytes) {
  public static final Limits NONE = new Limits(Optional.empty(), OptionalLong.empty());
}
