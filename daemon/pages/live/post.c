#include "daemon/pages/live/post.h"

/* Without the script, the fragment brings the page that comes back to where the form is. */
void post_open(Screen *screen, Post post)
{
    const char *answer_at = post.answer_at ? post.answer_at : post.id;

    markup(screen->out, "<form method=\"post\" id=\"%s\" class=\"%s\" action=\"#%s\"", post.id,
           post.style ? post.style : "stacked", answer_at);
    if (post.as_sent)
        markup(screen->out, " data-as-sent");
    markup(screen->out, post.uploads ? " enctype=\"multipart/form-data\">\n" : ">\n");
    post_hidden(screen, "_form", answer_at);
    post_hidden(screen, "_once", screen->once);
    post_hidden(screen, "_do", post.method);
}

void post_hidden(Screen *screen, const char *name, const char *value)
{
    if (value)
        markup(screen->out, "<input type=\"hidden\" name=\"%s\" value=\"%s\">\n", name, value);
}

Grant post_button(Screen *screen, const char *method, Button button)
{
    GString *out = screen->out;
    Grant grant = screen_grant(screen, button.method ? button.method : method);
    const char *asks = grant == GRANT_ASK ? " (asks the game master)" : "";

    if (grant == GRANT_NONE)
        return grant;
    markup(out, "<button class=\"%s%s\"", button.style ? button.style : "plain",
           *asks ? " asks" : "");
    if (button.set)
        markup(out, " name=\"_set\" value=\"%s%s%s\"", button.set, button.method ? "&" : "",
               screen_address(screen, NULL, "_do", button.method, NULL));
    else if (button.method)
        markup(out, " name=\"_do\" value=\"%s\"", button.method);
    if (button.spoken || *asks)
        markup(out, " aria-label=\"%s%s\"", button.spoken ? button.spoken : button.label, asks);
    markup(out, "%s>%s</button>\n", button.disabled ? " disabled" : "", button.label);
    return grant;
}
