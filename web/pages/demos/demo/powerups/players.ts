import { html } from "lit";

export const PLAYERS = {
  fox: {
    name: "Fox",
    rival: "owl",
    avatar: html`<svg viewBox="0 0 40 40" aria-hidden="true">
      <rect width="40" height="40" rx="13" fill="#ffe0c7" />
      <path
        d="M8 8l9 6h6l9-6 1.5 15L20 34 6.5 23z"
        fill="#f2732a"
        stroke="#f2732a"
        stroke-width="2"
        stroke-linejoin="round"
      />
      <path d="M5.7 23c7-1 12 3 14.3 9 2.3-6 7.3-10 14.3-9L20 35.2z" fill="#fff" />
      <g fill="#3a1d12">
        <circle cx="14.5" cy="21" r="1.7" />
        <circle cx="25.5" cy="21" r="1.7" />
        <circle cx="20" cy="32.5" r="2.2" />
      </g>
    </svg>`,
  },
  owl: {
    name: "Owl",
    rival: "fox",
    avatar: html`<svg viewBox="0 0 40 40" aria-hidden="true">
      <rect width="40" height="40" rx="13" fill="#cdeef5" />
      <path
        d="M8 8l7 3.5h10L32 8v14a12 12 0 0 1-24 0z"
        fill="#1f86a8"
        stroke="#1f86a8"
        stroke-width="2"
        stroke-linejoin="round"
      />
      <g fill="#fff">
        <circle cx="14.7" cy="20" r="5.3" />
        <circle cx="25.3" cy="20" r="5.3" />
      </g>
      <g fill="#10303d">
        <circle cx="15.2" cy="20" r="2.3" />
        <circle cx="24.8" cy="20" r="2.3" />
      </g>
      <path d="M17.5 25h5L20 30z" fill="#ffc94d" />
    </svg>`,
  },
} as const;

export type PlayerId = keyof typeof PLAYERS;
