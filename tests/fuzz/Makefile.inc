check_LIBRARIES += libfuzz.a
libfuzz_a_SOURCES = \
	tests/fuzz/commands.c \
	tests/fuzz/forms.c \
	tests/fuzz/fuzz.h \
	tests/fuzz/messages.c \
	tests/fuzz/parsers.c \
	tests/fuzz/scratch.c \
	tests/fuzz/scratch.h
EXTRA_DIST += tests/fuzz/corpus scripts/fuzz

check_PROGRAMS += tests/fuzz/test_corpus
tests_fuzz_test_corpus_LDADD = libfuzz.a libweb.a $(PLAY_LIBS)

# It needs clang, so only scripts/fuzz builds it.
EXTRA_PROGRAMS += tests/fuzz/fuzzer
tests_fuzz_fuzzer_LDADD = libfuzz.a libweb.a $(PLAY_LIBS)
tests_fuzz_fuzzer_LDFLAGS = -fsanitize=fuzzer
