/** What the owner of a deployment has turned on. */
export interface Deployment {
  buttons: boolean;
  matchmaking: boolean;
  /** Where the phone pages are served, without a trailing slash. */
  siteUrl?: string;
  smsNumber?: string;
}
