import { css } from "lit";

/** `.mist` fills its positioned parent with drifting, opaque cloud. */
export const mist = css`
  .mist {
    --cloud: var(--pu-cloud, light-dark(#fff, #8d9bc9));
    --puff: var(--cloud) 0 25%, #0000 70%;
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: inherit;
    background: var(--pu-mist, light-dark(#b9c8e6, #39426b));
    animation: appear 0.35s ease-out;
  }
  .mist::before,
  .mist::after {
    content: "";
    position: absolute;
    inset: -5% -30%;
    background:
      radial-gradient(20% 17% at 24% 22%, var(--puff)), radial-gradient(16% 20% at 38% 15%, var(--puff)),
      radial-gradient(26% 18% at 72% 42%, var(--puff)), radial-gradient(15% 17% at 66% 33%, var(--puff)),
      radial-gradient(30% 19% at 36% 76%, var(--puff)), radial-gradient(17% 19% at 46% 67%, var(--puff)),
      radial-gradient(24% 18% at 78% 94%, var(--puff));
    opacity: 0.8;
    animation: drift 5s ease-in-out infinite alternate;
  }
  .mist::after {
    scale: -1.15 1.25;
    opacity: 0.45;
    animation-direction: alternate-reverse;
    animation-duration: 3.7s;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes drift {
    from {
      translate: -9%;
    }
    to {
      translate: 9%;
    }
  }
`;
