# shellcheck shell=bash
# Caps this shell and each process that it starts, at 1 GiB of memory and at $CPU_SECONDS of processor
# time, however busy the machine is. Every compiled test runs under it, and so do the scenarios that
# use limits-lib.sh.

# A sanitizer reserves terabytes, and keeps what has been freed.
is_sanitized() { grep -qaE '__[atm]san_init' "$(command -v campaignd)"; }

: "${CPU_SECONDS:=120}"
if is_sanitized; then ulimit -t $((CPU_SECONDS * 5)); else ulimit -t "$CPU_SECONDS" -v $((1 << 20)); fi
