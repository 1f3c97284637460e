examplerulesdir = $(pkgdatadir)/examples/rules
dist_examplerules_DATA = \
	examples/rules/lamplighters.yaml \
	examples/rules/saltmarch.yaml
exampleplugindir = $(pkgdatadir)/examples/plugin
dist_exampleplugin_DATA = \
	examples/plugin/torchlight.c \
	examples/plugin/torchlight.yaml
example_calendarsdir = $(pkgdatadir)/examples/calendars
dist_example_calendars_DATA = examples/calendars/saltmarch.yaml
demodir = $(pkgdatadir)/examples/demo
dist_demo_DATA = examples/demo/demo.campaign
examplebotdir = $(pkgdatadir)/examples/bot
dist_examplebot_SCRIPTS = examples/bot/herald.sh
example_add_onsdir = $(pkgdatadir)/examples/add-ons
dist_example_add_ons_DATA = \
	examples/add-ons/town-life.yaml \
	examples/add-ons/winter.lua \
	examples/add-ons/winter.yaml
