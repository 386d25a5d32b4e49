// Written by scripts/client_types.py. Do not edit.
export const ExpressionBounds = {"expression": {"maxLength": 2000}} as const;
