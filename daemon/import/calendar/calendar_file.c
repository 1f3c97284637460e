#include "daemon/import/calendar/calendar_file.h"

CalendarFile *calendar_file_new(void)
{
    CalendarFile *file = g_new0(CalendarFile, 1);

    file->notes = g_ptr_array_new_with_free_func(calendar_note_free);
    file->left_out = g_ptr_array_new_with_free_func(g_free);
    return file;
}

void calendar_file_free(CalendarFile *file)
{
    if (!file)
        return;
    calendar_free(file->calendar);
    json_decref(file->definition);
    g_ptr_array_unref(file->notes);
    g_ptr_array_unref(file->left_out);
    g_free(file);
}

GArray *calendar_file_reminders(CalendarFile *file, const Calendar *calendar, int64_t now)
{
    GArray *reminders = g_array_new(false, false, sizeof(NoteReminder));

    for (guint i = 0; i < file->notes->len; i++)
        calendar_note_schedule(file->notes->pdata[i], calendar, now, reminders, file->left_out);
    return reminders;
}
