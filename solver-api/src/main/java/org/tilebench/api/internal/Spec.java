package org.tilebench.api.internal;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;

/** A solver as users write it: {@code name:key=value,key=value}. The keys keep their order. */
public record Spec(String name, Map<String, String> values) {
  public Spec {
    values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
  }

  /** Reads a spec, or throws an {@link IllegalArgumentException} worded for users. */
  public static Spec parse(String text) {
    int colon = text.indexOf(':');
    Map<String, String> values = new LinkedHashMap<>();
    if (colon < 0) {
      return new Spec(text.strip(), values);
    }
    for (String pair : text.substring(colon + 1).split(",", -1)) {
      int equals = pair.indexOf('=');
      if (equals <= 0) {
        throw new IllegalArgumentException("in '" + text + "', '" + pair + "' is not key=value");
      }
      String key = pair.substring(0, equals).strip();
      if (values.put(key, pair.substring(equals + 1).strip()) != null) {
        throw new IllegalArgumentException("'" + text + "' sets " + key + " twice");
      }
    }
    return new Spec(text.substring(0, colon).strip(), values);
  }

  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(",", name + ":", "").setEmptyValue(name);
    for (Map.Entry<String, String> pair : values.entrySet()) {
      text.add(pair.getKey() + "=" + pair.getValue());
    }
    return text.toString();
  }
}
