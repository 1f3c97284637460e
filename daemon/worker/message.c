#include "daemon/worker/message.h"

#include "common/error.h"

void message_clear(Message *message)
{
    g_clear_pointer(&message->campaign, g_free);
    g_clear_pointer(&message->text, g_free);
    g_clear_pointer(&message->json, g_free);
}

/* NULL if it holds a string that is not UTF-8. Fifteen digits print 0.1 as it was typed. */
static char *json_text(const json_t *json)
{
    return json_dumps(json, JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
}

Message message_of_answer(Answer *answer, const Caller *caller)
{
    Message message = {.type = MESSAGE_ANSWER,
                       .caller = *caller,
                       .wait = answer->wait,
                       .wrote = answer->wrote,
                       .stop = answer->stop,
                       .campaign = g_steal_pointer(&answer->worker_needed)};

    if (answer->error) {
        message.code = answer->error->code;
        message.text = g_strdup(answer->error->message);
        message.json = answer->error_data ? json_text(answer->error_data) : NULL;
    } else if (answer->result && !(message.json = json_text(answer->result))) {
        message.code = ERROR_INTERNAL;
        message.text = g_strdup("the result cannot be written as JSON");
    }
    answer_clear(answer);
    return message;
}
