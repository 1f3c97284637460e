#!/usr/bin/env bash
# The pages' script in Chromium and WebKit, against a stand-in for the gateway.
# shellcheck source=browser-lib.sh
. "$(dirname "$0")/browser-lib.sh" WebKitWebDriver Xvfb

in_browser script
