libdaemon_a_SOURCES += \
	daemon/rules/field.c daemon/rules/field.h \
	daemon/rules/presets.c \
	daemon/rules/presets.h \
	daemon/rules/rulebook.c daemon/rules/rulebook.h

nodist_libdaemon_a_SOURCES += daemon/rules/core_rulebook.c
EXTRA_DIST += daemon/rules/core.yaml
CLEANFILES += daemon/rules/core_rulebook.c

daemon/rules/core_rulebook.c: daemon/rules/core.yaml build-aux/embed
	$(AM_V_GEN)$(MKDIR_P) daemon/rules && \
		$(srcdir)/build-aux/embed core_rulebook $(srcdir)/daemon/rules/core.yaml >$@.tmp && mv $@.tmp $@
