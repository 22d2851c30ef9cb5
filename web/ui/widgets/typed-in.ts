export const typedIn = (event: Event): string => (event.target as HTMLInputElement).value;
