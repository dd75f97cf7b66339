# shellcheck shell=sh disable=SC2154,SC3013
# What the Unix launchers of the checkout and of the archive share. They set:
#   app       the folder that holds tilebench.jar
#   launcher  the folder that holds this file
# Every process costs start-up time, so the usual path through here starts none but java.

fail() {
  printf 'tilebench: %s\n' "$1" >&2
  exit 3
}

find_java() {
  if [ -n "${JAVA_HOME:-}" ]; then
    java=$JAVA_HOME/bin/java
    [ -x "$java" ] || fail "JAVA_HOME is '$JAVA_HOME', which has no bin/java; set it to a JDK 17 or newer"
    return
  fi
  folders=${PATH:-}:
  while [ -n "$folders" ]; do
    java=${folders%%:*}/java
    if [ -f "$java" ] && [ -x "$java" ]; then return; fi
    folders=${folders#*:}
  done
  fail "no java on the PATH; install a JDK 17 or newer, or set JAVA_HOME"
}

check_java_version() {
  version=$("$java" -version 2>&1 </dev/null) || version=
  version=${version#*version \"}
  version=${version%%\"*}
  major=${version%%[!0-9]*}
  [ -n "$major" ] || fail "$java does not run; install a JDK 17 or newer, or set JAVA_HOME"
  [ "$major" -ge 17 ] || fail "$java is Java $version; install a JDK 17 or newer, or set JAVA_HOME"
}

# On Linux the JVM decodes file names by the locale, and as ASCII if that is C or not installed.
use_utf8_file_names() {
  [ -d /proc/sys ] || return 0
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    C | POSIX) ;;
    *[Uu][Tt][Ff]*8*) [ -d /usr/lib/locale/C.utf8 ] || [ -d /usr/lib/locale/C.UTF-8 ] || return 0 ;;
    *) [ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ] || return 0 ;;
  esac
  export LC_ALL=C.UTF-8
}

choose_platform_options() {
  platform_options=
  pages=/sys/kernel/mm/transparent_hugepage/enabled
  if [ -r $pages ] && read -r pages <$pages; then
    case $pages in *'[never]'*) ;; *) platform_options=-XX:+UseTransparentHugePages ;; esac
  fi
}

# remember FILE NAME records in the slot which file that is, and its date.
remember() {
  touch -r "$1" "$slot/$2-date"
  case $1 in /*) ln -s "$1" "$slot/$2" ;; *) ln -s "$PWD/$1" "$slot/$2" ;; esac
}

is_remembered() {
  [ "$slot/$2" -ef "$1" ] && ! [ "$slot/$2-date" -nt "$1" ] && ! [ "$slot/$2-date" -ot "$1" ]
}

# Each JVM that passed the version check has a slot: a folder for its class-data archive.
find_class_archive() {
  for slot in "$app"/startup/* "$user_slots"/*; do
    if is_remembered "$java" java && is_remembered "$app/tilebench.jar" jar; then
      # The JVM crashes on an archive that was cut short, so a changed one is not used.
      if [ ! -f "$slot/classes.jsa" ] || is_remembered "$slot/classes.jsa" classes; then return 0; fi
    fi
  done
  slot=
  return 1
}

make_slot() {
  mkdir -p "$1" && slot=$(mktemp -d "$1/XXXXXX") && chmod a+rx "$slot" && mkdir "$slot/training"
}

# train NAME ARGUMENT... lists the classes that one run and its worker load.
train() (
  list=$slot/training/$1
  shift
  unset _JAVA_OPTIONS JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS
  TILEBENCH_CACHE=$slot/training "$java" "@$launcher/jvm.options" "@$launcher/collector.options" \
    -XX:TieredStopAtLevel=1 "-XX:DumpLoadedClassList=$list.classes" \
    "-Dtilebench.workerClassList=$list-worker.classes" -jar "$app/tilebench.jar" "$@" || :
)

dump_classes() (
  unset _JAVA_OPTIONS JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS
  # Newer JVMs number the classes of each run, and the numbers would clash. Javac's are seldom needed.
  cat "$slot"/training/*.classes |
    awk '{ sub(/ id: [0-9]+$/, "") } !/ id: |com.sun.(tools|source)/ && !seen[$0]++' >"$slot/training/list"
  "$java" "@$launcher/jvm.options" "@$launcher/collector.options" -Xshare:dump \
    "-XX:ExtraSharedClassListFile=$slot/training/list" "-XX:SharedArchiveFile=$slot/classes.jsa" \
    -cp "$app/tilebench.jar" </dev/null
)

# Records the classes that short runs load, and stores them ready parsed.
make_class_archive() {
  make_slot "$app/startup" || make_slot "$user_slots" || return
  printf '1\n564178X23\n7568X4123\n' >"$slot/training/judge"
  {
    train plugin solve --plugin "$launcher/Training.java" 8672543X1
    train cached solve --plugin "$launcher/Training.java" 8672543X1
  } </dev/null &
  plugins=$!
  train auto solve --judge hdu3567 <"$slot/training/judge"
  train table solve --judge=hdu3567 --solver table <"$slot/training/judge"
  train astar solve --json --solver astar 8672543X1 </dev/null
  train bidir solve --solver bidir 8672543X1 </dev/null
  train idastar solve --suite korf100:12 --solver idastar </dev/null
  train check check --solver astar 8672543X1 </dev/null
  wait "$plugins"
  dump_classes || rm -f "$slot/classes.jsa"
  rm -rf "$slot/training"
  if [ -f "$slot/classes.jsa" ]; then
    sync "$slot/classes.jsa" || :
    remember "$slot/classes.jsa" classes
  fi
  remember "$app/tilebench.jar" jar
  remember "$java" java
}

names_a_collector() {
  case "${TILEBENCH_JAVA_OPTS:-} ${JDK_JAVA_OPTIONS:-} ${JAVA_TOOL_OPTIONS:-} ${_JAVA_OPTIONS:-}" in
    *+UseG1GC* | *+UseParallelGC* | *+UseZGC* | *+UseShenandoahGC* | *+UseEpsilonGC*) return 0 ;;
    *) return 1 ;;
  esac
}

launch() {
  if ! find_class_archive; then
    check_java_version
    make_class_archive >/dev/null 2>&1 || :
  fi
  choose_platform_options
  if [ -t 2 ]; then export TILEBENCH_TTY=1; else unset TILEBENCH_TTY; fi
  set -- -jar "$app/tilebench.jar" "$@"
  set -f
  # shellcheck disable=SC2086 # The options are split at spaces on purpose.
  set -- $platform_options ${TILEBENCH_JAVA_OPTS:-} "$@"
  if [ -n "$slot" ] && [ -f "$slot/classes.jsa" ]; then
    set -- "-XX:SharedArchiveFile=$slot/classes.jsa" "-Dtilebench.classArchive=$slot/classes.jsa" "$@"
  fi
  names_a_collector || set -- "@$launcher/collector.options" "$@"
  exec "$java" "@$launcher/jvm.options" "$@"
}

user_slots=${XDG_CACHE_HOME:-${HOME:-$app}/.cache}/tilebench-startup
find_java
use_utf8_file_names
