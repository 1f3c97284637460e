bin_PROGRAMS += campaign
campaign_SOURCES = cli/main.c
campaign_LDADD = libcli.a libcommon.a $(CLIENT_LIBS) $(DL_LIBS)

noinst_LIBRARIES += libcli.a
libcli_a_SOURCES = \
	cli/local/builtin.c cli/local/builtin.h \
	cli/local/complete.c cli/local/complete.h \
	cli/local/cron.c cli/local/cron.h \
	cli/local/demo.c cli/local/demo.h \
	cli/local/help.c cli/local/help.h \
	cli/local/lookup.c cli/local/lookup.h \
	cli/local/notify.c cli/local/notify.h \
	cli/local/serve.c cli/local/serve.h \
	cli/local/run_file.c cli/local/run_file.h \
	cli/parse/arguments.c cli/parse/arguments.h \
	cli/parse/command.c cli/parse/command.h \
	cli/parse/line.c cli/parse/line.h \
	cli/parse/mistyped.c cli/parse/mistyped.h \
	cli/parse/topics.c cli/parse/topics.h \
	cli/parse/split.c cli/parse/split.h \
	cli/render/block.h \
	cli/render/chart.c cli/render/chart.h \
	cli/render/csv.c cli/render/csv.h \
	cli/render/fields.c cli/render/fields.h \
	cli/render/layout.c cli/render/layout.h \
	cli/render/marked.c cli/render/marked.h \
	cli/render/printer.c cli/render/printer.h \
	cli/render/progress.c cli/render/progress.h \
	cli/render/prompt.c cli/render/prompt.h \
	cli/render/qr.c cli/render/qr.h \
	cli/render/table.c cli/render/table.h \
	cli/render/view.c cli/render/view.h \
	cli/run.c cli/run.h \
	cli/shell/editor.c cli/shell/editor.h \
	cli/shell/history.c cli/shell/history.h \
	cli/shell/prompt_text.c cli/shell/prompt_text.h \
	cli/shell/shell.c cli/shell/shell.h \
	cli/shell/tab.c cli/shell/tab.h \
	cli/transport/client.c cli/transport/client.h \
	cli/transport/connection.c cli/transport/connection.h \
	cli/transport/delivery.c cli/transport/delivery.h \
	cli/transport/exchange.c cli/transport/exchange.h \
	cli/transport/folder.c cli/transport/folder.h \
	cli/transport/invocation.c cli/transport/invocation.h \
	cli/transport/launch.c cli/transport/launch.h \
	cli/transport/outfile.c cli/transport/outfile.h \
	cli/transport/paging.c cli/transport/paging.h \
	cli/transport/remote.c cli/transport/remote.h \
	cli/transport/signals.c cli/transport/signals.h \
	cli/transport/site.c cli/transport/site.h \
	cli/transport/upload.c cli/transport/upload.h

# The completion scripts are installed for the shells, and compiled in for `campaign completion`.
COMPLETION_ARRAYS = etc/completion/campaign.bash.inc etc/completion/_campaign.inc
BUILT_SOURCES += $(COMPLETION_ARRAYS)
CLEANFILES += $(COMPLETION_ARRAYS)

etc/completion/%.inc: etc/completion/%
	$(AM_V_GEN)$(MKDIR_P) $(@D) && { od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g'; echo 0; } >$@

bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = etc/completion/campaign.bash
zshcompletiondir = $(datadir)/zsh/site-functions
dist_zshcompletion_DATA = etc/completion/_campaign

dist_man_MANS = docs/man/campaign.1 docs/man/campaignd.8
