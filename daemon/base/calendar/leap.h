/*
 * Leap rules. A rule is a list of tests of the year, of which the first that fits decides. It is
 * tabled as it is read, since every conversion of a date must count leap years.
 */
#pragma once

#include "daemon/base/calendar/definition.h"
#include "daemon/base/document/document.h"

/* Reads a rule, which belongs to the calendar. Without a node, every year leaps. */
const LeapRule *leap_rule_read(Calendar *calendar, Document *document, const Node *node);

/* Whether a year, numbered as people write it, is a leap year. */
bool leap_rule_holds(const LeapRule *rule, int64_t year);

/* How many years leap from `from` until `until`; negative if that is backwards. */
int64_t leap_rule_count(const LeapRule *rule, int64_t from, int64_t until);
