<Emitter>
  <Name>Smoke</Name>
  <Image>IMAGE_REANIM_EFFECT_CLOUD</Image>
  <RandomLaunchSpin>1</RandomLaunchSpin>
  <EmitterType>Circle</EmitterType>
  <EmitterRadius>[0 25]</EmitterRadius>
  <SystemDuration>110</SystemDuration>
  <SpawnMinActive>16</SpawnMinActive>
  <SpawnMaxLaunched>16</SpawnMaxLaunched>
  <ParticleDuration>[70 110]</ParticleDuration>
  <LaunchSpeed>[150 650]</LaunchSpeed>
  <ParticleGreen>.8 .45,25 .6</ParticleGreen>
  <ParticleBlue>.2 .1,25 .65</ParticleBlue>
  <ParticleRed>1,25 .6</ParticleRed>
  <ParticleAlpha>1,55 0</ParticleAlpha>
  <ParticleSpinSpeed>[-90 90]</ParticleSpinSpeed>
  <ParticleScale>.5 EaseOut [1.2 1.9]</ParticleScale>
  <Field>
    <FieldType>Friction</FieldType>
    <X>.07</X>
    <Y>.07</Y>
  </Field>
  <Field>
    <FieldType>Acceleration</FieldType>
    <Y>-1.5</Y>
  </Field>
</Emitter>
<Emitter>
  <Name>Flash</Name>
  <Image>IMAGE_REANIM_EFFECT_GLOW</Image>
  <Additive>1</Additive>
  <SpawnMinActive>1</SpawnMinActive>
  <ParticleDuration>30</ParticleDuration>
  <ParticleBlue>.5</ParticleBlue>
  <ParticleAlpha>1 0</ParticleAlpha>
  <ParticleScale>2 EaseOut 5</ParticleScale>
</Emitter>
<Emitter>
  <Name>Sparks</Name>
  <Image>IMAGE_REANIM_EFFECT_GLOW</Image>
  <Additive>1</Additive>
  <AlignLaunchSpin>1</AlignLaunchSpin>
  <SpawnMinActive>14</SpawnMinActive>
  <ParticleDuration>45</ParticleDuration>
  <LaunchSpeed>[500 900]</LaunchSpeed>
  <ParticleBlue>.3</ParticleBlue>
  <ParticleScale>.14,60 0</ParticleScale>
  <ParticleStretch>4 1</ParticleStretch>
  <Field>
    <FieldType>Friction</FieldType>
    <X>.04</X>
    <Y>.04</Y>
  </Field>
</Emitter>
