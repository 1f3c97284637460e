# The stub's symbols come first, so the real service is not linked.
STUB_SERVER = tests/server/harness.c tests/server/harness.h tests/server/stub_service.c

check_PROGRAMS += tests/server/test_clients tests/server/test_requests
tests_server_test_clients_SOURCES = tests/server/test_clients.c $(STUB_SERVER)
tests_server_test_clients_LDADD = $(UNIT_LIBS)
tests_server_test_requests_SOURCES = tests/server/test_requests.c $(STUB_SERVER)
tests_server_test_requests_LDADD = $(UNIT_LIBS)
check_PROGRAMS += tests/server/test_pool
tests_server_test_pool_SOURCES = tests/server/test_pool.c $(STUB_SERVER)
tests_server_test_pool_LDADD = $(UNIT_LIBS)
