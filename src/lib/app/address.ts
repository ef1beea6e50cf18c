import { resolve } from '$app/paths';

export const appAddress = (): string => new URL(resolve('/'), location.href).href;

export const cardAddress = (code: string): string => `${appAddress()}?card=${code}`;

/** An address that leads nowhere on a guest's phone. */
export const isLoopback = (hostname: string): boolean =>
  /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
