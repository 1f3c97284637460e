/* One row for each family of commands, with the kind of record that it keeps, if any. */
#include "daemon/dispatch/catalog.h"
#include "daemon/kinds/absence.h"
#include "daemon/kinds/activity.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/counter.h"
#include "daemon/kinds/downtime/alarm.h"
#include "daemon/kinds/downtime/amendment.h"
#include "daemon/kinds/downtime/petition.h"
#include "daemon/kinds/downtime/plan.h"
#include "daemon/kinds/group.h"
#include "daemon/kinds/item.h"
#include "daemon/kinds/note.h"
#include "daemon/kinds/payment.h"
#include "daemon/kinds/player.h"
#include "daemon/kinds/reminder.h"
#include "daemon/kinds/reveal.h"
#include "daemon/kinds/session.h"
#include "daemon/kinds/todo.h"
#include "daemon/kinds/world.h"
#include "daemon/kinds/world/condition.h"
#include "daemon/kinds/world/debt.h"
#include "daemon/kinds/world/field.h"
#include "daemon/kinds/world/journey.h"
#include "daemon/kinds/world/lore.h"
#include "daemon/kinds/world/relation.h"
#include "daemon/kinds/world/table.h"
#include "daemon/kinds/world/track.h"

#define ROWS(X)                                                                                    \
    X(&kind_world, campaign_commands)                                                              \
    X(NULL, status_commands)                                                                       \
    X(&kind_todo, todo_commands)                                                                   \
    X(NULL, prep_commands)                                                                         \
    X(&kind_rules, rules_commands)                                                                 \
    X(&kind_alarm, add_on_commands)                                                                \
    X(&kind_character, character_commands)                                                         \
    X(&kind_group, group_commands)                                                                 \
    X(NULL, value_reading_commands)                                                                \
    X(NULL, value_commands)                                                                        \
    X(NULL, play_commands)                                                                         \
    X(&kind_dawn, counter_commands)                                                                \
    X(&kind_condition, condition_commands)                                                         \
    X(NULL, run_commands)                                                                          \
    X(&kind_item, item_commands)                                                                   \
    X(&kind_payment, coins_commands)                                                               \
    X(&kind_debt, debt_commands)                                                                   \
    X(&kind_absence, time_commands)                                                                \
    X(&kind_term, rest_commands)                                                                   \
    X(&kind_activity, downtime_commands)                                                           \
    X(&kind_plan, routine_commands)                                                                \
    X(&kind_reminder, remind_commands)                                                             \
    X(NULL, pace_commands)                                                                         \
    X(&kind_arc, arc_commands)                                                                     \
    X(NULL, arc_reading_commands)                                                                  \
    X(&kind_session, session_commands)                                                             \
    X(&kind_note, note_commands)                                                                   \
    X(&kind_lore, lore_commands)                                                                   \
    X(&kind_relation, relation_commands)                                                           \
    X(&kind_journey, place_commands)                                                               \
    X(&kind_field, field_commands)                                                                 \
    X(&kind_track, track_commands)                                                                 \
    X(&kind_table, table_commands)                                                                 \
    X(&kind_roll, table_roll_commands)                                                             \
    X(NULL, log_commands)                                                                          \
    X(NULL, recap_commands)                                                                        \
    X(NULL, search_commands)                                                                       \
    X(NULL, chart_commands)                                                                        \
    X(NULL, report_commands)                                                                       \
    X(NULL, undo_commands)                                                                         \
    X(NULL, verify_commands)                                                                       \
    X(&kind_amendment, amend_commands)                                                             \
    X(NULL, find_commands)                                                                         \
    X(NULL, total_commands)                                                                        \
    X(NULL, attendance_commands)                                                                   \
    X(NULL, forecast_commands)                                                                     \
    X(&kind_player, player_commands)                                                               \
    X(&kind_petition, petition_commands)                                                           \
    X(&kind_reveal, reveal_commands)                                                               \
    X(NULL, invite_commands)                                                                       \
    X(NULL, gateway_commands)                                                                      \
    X(NULL, notify_commands)                                                                       \
    X(NULL, outbox_commands)                                                                       \
    X(NULL, lifecycle_commands)                                                                    \
    X(NULL, restore_commands)                                                                      \
    X(NULL, export_commands)                                                                       \
    X(NULL, import_commands)                                                                       \
    X(NULL, daemon_commands)                                                                       \
    X(NULL, page_commands)                                                                         \
    X(NULL, complete_commands)                                                                     \
    X(NULL, upload_commands)

#define DECLARE(kind, family) extern const CommandFamily family;
#define ROW(kind, family) {kind, &(family)},

ROWS(DECLARE)

const CatalogRow core_catalog[] = {ROWS(ROW){0}};

extern const SharedParam only_param;
extern const SharedParam dated_param;

const SharedParam *const core_shared_params[] = {&only_param, &dated_param, NULL};
