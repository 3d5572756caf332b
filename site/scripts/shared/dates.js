// Dates as the player's own calendar has them, written like 2026-12-25.

const DAY = 24 * 60 * 60 * 1000;

const utcDate = (time) => new Date(time).toISOString().slice(0, 10);

export const localDate = (time = Date.now()) => utcDate(time - new Date(time).getTimezoneOffset() * 60 * 1000);

export const addDays = (date, days) => utcDate(Date.parse(date) + days * DAY);

export const isDate = (text) => /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));
