#include "daemon/dispatch/request.h"

/* The engine knows nothing of requests, so the request is kept beside its call. */
typedef struct {
    Call call;
    Request *request;
} RequestCall;

Call *request_call_new(Request *request, Campaign *campaign)
{
    Call *call = call_new_sized(campaign, sizeof(RequestCall));

    ((RequestCall *)call)->request = request;
    return call;
}

Request *request_of(const Call *call)
{
    while (call->outer)
        call = call->outer;
    return ((const RequestCall *)call)->request;
}

const RuleSet *request_rule_set(const Call *call)
{
    if (!call->campaign)
        return NULL;
    return rule_sets_find(service_of(call)->rule_sets, call->campaign->rule_set);
}

const char *request_subject(Call *call)
{
    if (arg_given(call, "name"))
        return arg_text(call, "name");
    return json_get_text(request_of(call)->params, "campaign");
}
