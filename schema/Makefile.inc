# In order: a file's place in this list is the user_version that it leaves.
MIGRATIONS = schema/001-journal.sql schema/002-search.sql schema/003-world.sql \
	schema/004-corrections.sql

nodist_libdaemon_a_SOURCES += schema/migrations.c
EXTRA_DIST += $(MIGRATIONS) build-aux/embed
CLEANFILES += schema/migrations.c

schema/migrations.c: $(MIGRATIONS) build-aux/embed
	$(AM_V_GEN)$(MKDIR_P) schema && \
		$(srcdir)/build-aux/embed schema_migrations $(MIGRATIONS:%=$(srcdir)/%) >$@.tmp && mv $@.tmp $@
