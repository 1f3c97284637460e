#include "daemon/host/host.h"

#include "common/limits.h"

CampaignHost campaign_host;

void host_init(void)
{
    campaign_host.size = sizeof campaign_host;
    host_offer_records(&campaign_host);
    host_offer_play(&campaign_host);
    host_offer_words(&campaign_host);
    host_offer_compiled(&campaign_host);
    host_offer_tracks(&campaign_host);
    host_offer_lore(&campaign_host);
    host_offer_layers(&campaign_host);
}

bool host_text(Call *call, const char *function, const char *text)
{
    if (text && g_utf8_validate(text, -1, NULL))
        return true;
    return call_misused(call, "gave %s() %s", function, text ? "text that is not UTF-8" : "NULL");
}

bool host_name_fits(Call *call, const char *name)
{
    return g_utf8_strlen(name, -1) <= LIMIT_NAME_CHARS ||
           call_fail(call, ERROR_LIMIT, "a name is longer than the limit of 200 characters");
}

bool host_text_fits(Call *call, const char *text)
{
    return strlen(text) <= LIMIT_TEXT_BYTES ||
           call_fail(call, ERROR_LIMIT, "a text is longer than the limit of 128 KiB");
}

bool host_reads(Call *call, const char *function)
{
    if (call->frame.may != MAY_TRANSLATE)
        return true;
    return call_misused(call, "called %s() while translating a document", function);
}

bool host_writes(Call *call, const char *function)
{
    if (call->frame.may == MAY_WRITE)
        return !call_failed(call);
    return call_misused(call, "called %s() where it may not write", function);
}

bool host_record(Call *call, const char *function, Id record, const char *kind)
{
    if (!host_reads(call, function))
        return false;
    if (kind ? record_is(call, record, kind) : record != RULES && *record_kind(call, record))
        return true;
    return call_misused(call, "gave %s() the id %" G_GINT64_FORMAT ", which is no %s", function,
                        record, kind ? kind : "record");
}

const char *host_vformat(Call *call, const char *function, const char *format, va_list args)
{
    const char *text = format ? call_vformat(call, format, args) : NULL;

    return host_text(call, function, text) ? text : "";
}
