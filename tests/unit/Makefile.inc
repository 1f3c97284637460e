
check_PROGRAMS += tests/unit/test_rpc
tests_unit_test_rpc_LDADD = $(UNIT_LIBS)

CLI_UNIT_LIBS = libcli.a libcommon.a $(GLIB_LIBS) $(JANSSON_LIBS) $(CMOCKA_LIBS)
EXTRA_DIST += tests/unit/cli_support.h
check_PROGRAMS += tests/unit/test_cli_arguments
tests_unit_test_cli_arguments_LDADD = $(CLI_UNIT_LIBS)
check_PROGRAMS += tests/unit/test_cli_requests
tests_unit_test_cli_requests_LDADD = $(CLI_UNIT_LIBS)
check_PROGRAMS += tests/unit/test_cli_split
tests_unit_test_cli_split_LDADD = $(CLI_UNIT_LIBS)
check_PROGRAMS += tests/unit/test_cli_view
tests_unit_test_cli_view_LDADD = $(CLI_UNIT_LIBS)

EXTRA_DIST += tests/unit/checks.h tests/unit/calendar_checks.h tests/fixtures/calendars
check_PROGRAMS += tests/unit/test_text
tests_unit_test_text_LDADD = $(UNIT_LIBS)
check_PROGRAMS += tests/unit/test_document
tests_unit_test_document_LDADD = $(UNIT_LIBS)
check_PROGRAMS += tests/unit/test_calendar
tests_unit_test_calendar_LDADD = $(UNIT_LIBS)
check_PROGRAMS += tests/unit/test_dates
tests_unit_test_dates_LDADD = $(UNIT_LIBS)
check_PROGRAMS += tests/unit/test_formula
tests_unit_test_formula_LDADD = $(UNIT_LIBS)
check_PROGRAMS += tests/unit/test_calendar_file
tests_unit_test_calendar_file_LDADD = $(UNIT_LIBS)
check_PROGRAMS += tests/unit/test_spreadsheet
tests_unit_test_spreadsheet_LDADD = $(UNIT_LIBS)

if HAVE_WEB
check_PROGRAMS += tests/unit/test_notify_parts
endif
tests_unit_test_notify_parts_SOURCES = tests/unit/test_notify_parts.c $(WEBHOOK_FILES)
tests_unit_test_notify_parts_LDADD = $(CLI_UNIT_LIBS) $(WEB_LIBS)
check_PROGRAMS += tests/unit/test_web
tests_unit_test_web_LDADD = libweb.a $(CLI_UNIT_LIBS)

check_LIBRARIES = libplay.a
libplay_a_SOURCES = tests/unit/play.c tests/unit/play.h tests/unit/browse.c tests/unit/browse.h \
	tests/unit/scene.c tests/unit/scene.h tests/unit/asking.c tests/unit/asking.h
PLAY_LIBS = libplay.a libcli.a $(UNIT_LIBS)
# The longest come first, so that no core is left alone with one at the end.
check_PROGRAMS += tests/unit/test_secret_commands
tests_unit_test_secret_commands_LDADD = $(PLAY_LIBS)
check_PROGRAMS += tests/unit/test_secret_answers
tests_unit_test_secret_answers_LDADD = $(PLAY_LIBS)
check_PROGRAMS += tests/unit/test_secret_outlets
tests_unit_test_secret_outlets_LDADD = $(PLAY_LIBS)
check_PROGRAMS += tests/unit/test_secret_scene
tests_unit_test_secret_scene_LDADD = $(PLAY_LIBS)
check_PROGRAMS += tests/unit/test_disk_faults
tests_unit_test_disk_faults_SOURCES = tests/unit/test_disk_faults.c tests/unit/disk.c tests/unit/disk.h
tests_unit_test_disk_faults_LDADD = $(PLAY_LIBS)
check_PROGRAMS += tests/unit/test_properties
tests_unit_test_properties_LDADD = $(PLAY_LIBS)
check_PROGRAMS += tests/unit/test_totals
tests_unit_test_totals_LDADD = $(PLAY_LIBS)
check_PROGRAMS += tests/unit/test_forecast
tests_unit_test_forecast_LDADD = $(PLAY_LIBS)
check_PROGRAMS += tests/unit/test_pages
tests_unit_test_pages_LDADD = $(PLAY_LIBS)
check_PROGRAMS += tests/unit/test_forms
tests_unit_test_forms_LDADD = $(PLAY_LIBS)
check_PROGRAMS += tests/unit/test_kinds
tests_unit_test_kinds_SOURCES = tests/unit/test_kinds.c tests/unit/candle.c tests/unit/candle.h
tests_unit_test_kinds_LDADD = $(PLAY_LIBS)
check_PROGRAMS += tests/unit/test_export
tests_unit_test_export_LDADD = $(PLAY_LIBS)
check_PROGRAMS += tests/unit/test_migration
tests_unit_test_migration_SOURCES = tests/unit/test_migration.c tests/unit/disk.c tests/unit/disk.h
tests_unit_test_migration_LDADD = $(PLAY_LIBS)
