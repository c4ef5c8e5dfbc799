# shellcheck shell=bash
# Runs the steps of ./run-tests, keeps a log of each, and counts the tests in those logs.

# begin_steps FOLDER
begin_steps() {
  logs=$1 passed=0 failed=0 skipped=() failures=()
  declare -gA started=()
  rm -rf "$logs"
  mkdir -p "$logs"
  # A background job ignores Ctrl-C, so it is passed on as another signal.
  trap 'trap - INT; kill 0' INT
}

end_steps() {
  ((${#skipped[@]} == 0)) || printf 'skipped in %s\n' "${skipped[@]}"
  ((failed == 0)) || printf 'failed in %s\n' "${failures[@]}"
  echo "$SECONDS s in all; ${#skipped[@]} skipped"
  echo "$passed passed, $failed failed"
  ((failed == 0))
}

log_of() { echo "$logs/${1// /-}.log"; }

# logged NAME COMMAND...
logged() { timeout --foreground 3600 "${@:2}" >"$(log_of "$1")" 2>&1 </dev/null; }

# step NAME COMMAND...
step() { judge "$1" logged "$@"; }

# start NAME NICENESS COMMAND... begins a step in the background, and `finish NAME` waits for it.
start() {
  logged "$1" nice -n "${@:2}" &
  started[$1]=$!
}

finish() { judge "$1" wait "${started[$1]}"; }

# judge NAME COMMAND... reports on a command that leaves NAME's log behind. One that ends with
# status 77 lacks a tool that it cannot install, and its last line says which.
judge() {
  local name=$1 start=$SECONDS status=0 verdict=ok
  printf '%-28s' "$name"
  "${@:2}" || status=$? verdict=FAILED
  ((status != 77)) || verdict=skipped
  printf '%-7s%4d s\n' "$verdict" $((SECONDS - start))
  if ((status == 77)); then
    skipped+=("$name, and the tests that need it: $(tail -n 1 "$(log_of "$name")")")
  else
    ((status == 0)) || tail -n 150 "$(log_of "$name")"
    count "$name" "$status"
  fi
  return "$status"
}

# total LOG SCRIPT... is the sum of the numbers that sed scripts pick out of a log.
total() { sed -nE "$(printf '%s\n' "${@:2}")" "$1" | awk '{ sum += $1 } END { print sum + 0 }'; }

# Each list of scripts below is for GoogleTest, then unittest -v, then Playwright.
skipped_in() {
  sed -nE 's/^\[  SKIPPED \] (.*) \([0-9]+ ms\)$/\1/p
    s/ \.\.\. skipped /: /p
    s/^ +- +[0-9]+ (.* › .*)/\1/p' "$1"
}

failed_in() {
  sed -nE 's/^\[  FAILED  \] (.*) \([0-9]+ ms\)$/\1/p
    s/^(FAIL|ERROR): //p
    s/^ +✘ +[0-9]+ (.* › .*)/\1/p' "$1"
}

# count NAME STATUS adds a step's tests to the totals. A step that lists none counts as one test, and
# one that fails without naming a test counts as one failure.
count() {
  local log ran bad skips names
  log=$(log_of "$1")
  ran=$(total "$log" 's/^\[=+\] ([0-9]+) tests? from .* ran.*/\1/p' 's/^Ran ([0-9]+) tests? in .*/\1/p' \
    's/^  ([0-9]+) (passed \(.*\)|failed|skipped)$/\1/p')
  bad=$(total "$log" 's/^ *([0-9]+) FAILED TESTS?$/\1/p' 's/^(FAIL|ERROR): .*/1/p' \
    's/^  ([0-9]+) failed$/\1/p')
  mapfile -t skips < <(skipped_in "$log")
  skipped+=("${skips[@]/#/$1: }")
  bad=$(($2 == 0 ? 0 : bad > 0 ? bad : 1))
  mapfile -t names < <(failed_in "$log")
  ((${#names[@]} > 0)) || names=("see $log")
  ((bad == 0)) || failures+=("${names[@]/#/$1: }")
  ran=$(((ran > 0 ? ran : 1) - bad - ${#skips[@]}))
  ((passed += ran > 0 ? ran : 0, failed += bad))
}
