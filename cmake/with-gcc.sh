#!/bin/sh
# A compiler launcher: with-gcc.sh GCC COMPILER ARGUMENTS... runs GCC in the compiler's place.
gcc=$1
shift 2
exec "$gcc" "$@"
