# What the scenarios that source browser-lib.sh run in Node.js.
EXTRA_DIST += .eslintrc.json tests/scenarios/browser-lib.sh \
	tests/browser/audit.js \
	tests/browser/checks.js \
	tests/browser/chronicle.js \
	tests/browser/evening.js \
	tests/browser/gateway.js \
	tests/browser/package-lock.json \
	tests/browser/package.json \
	tests/browser/pages.js \
	tests/browser/script.js \
	tests/browser/webdriver.js
